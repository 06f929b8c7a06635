"""A published build infers more than a development build, and must refuse the same programs."""

from tests.support.parity import compile_files

TABLE = """
class Foe:
    hp = 1
def hit(foe): return foe.hp
def heal(foe): return foe.hp + 1
MOVES = {"hit": hit, "heal": heal}
print(MOVES["hit"](Foe()))
"""
FORWARDER = "def logged(f):\n    def call(*a, **k): return f(*a, **k)\n    return call\n"
# Each program, with what a published build says of its marked line.
PROGRAMS = {
    TABLE + 'def name(n): return "x" + n  # here\nname(1)': "error",
    TABLE + "def show(foe): return foe.hpp  # here\nshow(Foe())": "error",
    TABLE + "def make(): return Foe()\ndef bad(foe): return make().hpp  # here\nMOVES['bad'] = bad": "error",
    "class Foe: hp = 1\ndef hit(foe): return foe.hpp  # here\nMOVES = [hit]\nMOVES[0](Foe())": "warning",
    'def tag(x): return "a" + x  # here\ntag("b")\ntag(1)': "warning",
    FORWARDER + "@logged\ndef same(a): return a\nsame(1, 2)  # here": "warning",
    # Nothing here is run only to see it fail.
    'def later(f): return f\nlater(lambda: 1 + "a")  # here\ntry:\n    later(1)\nexcept TypeError:\n    pass': "error",
}


def test_both_builds_refuse_the_same_programs(tmp_path):
    paths = [tmp_path / f"program{at}.py" for at in range(len(PROGRAMS))]
    for path, text in zip(paths, PROGRAMS, strict=True):
        path.write_text(text, encoding="utf-8")
    builds = zip(PROGRAMS.items(), compile_files(paths), compile_files(paths, mode="dev"), strict=True)
    for (text, severity), published, developed in builds:
        line = text[: text.index("# here")].count("\n") + 1
        assert {(each.line, each.severity) for each in published.diagnostics} == {(line, severity)}, text
        assert bool(published.code) == bool(developed.code) == (severity == "warning"), text
