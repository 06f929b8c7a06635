"""What an edit's patch does to a program that is running under Node, and which edits get none."""

import pytest

from gridbuild.bundle.scripts import bundle
from gridbuild.compiler.patching.changes import NeedsReplayError, patch_between
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import render
from gridbuild.support.storage import user_cache
from tests.support.patching import run_patched

RULES = """\
SPEED = 2
LANES = (1, 2)
LAST = LANES
PRICES = {"gem": 5}
START = 7


class Car:
    GRIP = 0.5

    def __init__(self, x: int) -> None:
        self.x = x

    def drive(self) -> int:
        self.x += SPEED
        return self.x


class Truck(Car):
    def __init__(self) -> None:
        super().__init__(100)

    def drive(self) -> int:
        return super().drive() + 0
"""
MAIN = """\
import math
import random
from collections.abc import Callable

from .rules import LAST, PRICES, START, Car, Truck

calls = 0
car, truck = Car(START), Truck()
drive = car.drive


def counter(step: int, unused: int) -> Callable[[], int]:
    count = 0

    def tick() -> int:
        nonlocal count
        count += step
        return count

    return tick


def scaler(by: int) -> Callable[[int], int]:
    return lambda value: value * by


tick, scale = counter(1, 1000), scaler(3)


def extra() -> object:
    return [each for each in LAST]


def run() -> str:
    global calls
    calls += 1
    return f"{calls} {drive()} {truck.drive()} {tick()} {scale(2)} {extra()}"
"""
# Each edit builds on those before it, and `run` is called once after each.
STEPS = [
    (("SPEED = 2", "SPEED = 10"), ["SPEED"], "2 19 112 2 6 [1, 2]"),
    (("self.x += SPEED", "self.x -= SPEED"), ["Car.drive"], "3 9 102 3 6 [1, 2]"),
    (("drive() + 0", "drive() + 1"), ["Truck.drive"], "4 -1 93 4 6 [1, 2]"),
    (("count += step", "count += unused"), ["tick"], "5 -11 83 1004 6 [1, 2]"),
    (("value * by", "value + by"), ["scaler"], "6 -21 73 2004 5 [1, 2]"),
    (("LANES = (1, 2)", "LANES = (3, 4)"), ["LANES"], "7 -31 63 3004 5 [3, 4]"),
    (("[each for", "[-each for"), ["extra"], "8 -41 53 4004 5 [-3, -4]"),
    (("calls += 1", "calls += 100"), ["run"], "108 -51 43 5004 5 [-3, -4]"),
    (("[-each for each in LAST]", "math.hypot(3, 4), car.GRIP"), ["extra"], "208 -61 33 6004 5 (5.0, 0.5)"),
    (("GRIP = 0.5", "GRIP = 0.25"), ["Car.GRIP"], "308 -71 23 7004 5 (5.0, 0.25)"),
    (("import math", "# A remark.\n\nimport math"), [], "408 -81 13 8004 5 (5.0, 0.25)"),
    (("math.hypot(3, 4), car.GRIP", "NEW\n\n\nNEW = [8]"), ["NEW"], "508 -91 3 9004 5 [8]"),
    (("return NEW", "return Truck().x"), ["extra"], "608 -101 -7 10004 5 100"),
    (("__init__(100)", "__init__(200)"), ["Truck.__init__"], "708 -111 -17 11004 5 200"),
    (("Truck().x", 'PRICES.pop("gem")'), ["extra"], "808 -121 -27 12004 5 5"),
    (('"gem": 5', '"gem": 6'), ["PRICES"], "The game had changed PRICES."),
    (('PRICES.pop("gem")', "random.random()"), ["extra"], "random had not been loaded."),
]
REFUSED = {
    "used at the top level": (("START = 7", "START = 8"), "top level of main.py"),
    "read at the top level": (("drive = car.drive", "drive = car.drive\nprint(LAST)"), "top level of main.py"),
    "a new function": (("def extra", "def more() -> None: ...\ndef extra"), "top level of main.py"),
    "a parameter": (("def extra()", "def extra(n: int = 0)"), "top level of main.py"),
    "a new method": (("    GRIP = 0.5", "    GRIP = 0.5\n    def stop(self) -> None: ..."), "top level of rules.py"),
}


def compile_texts(root, rules, main):
    game = root / "games" / "demo"
    game.mkdir(parents=True, exist_ok=True)
    (game / "rules.py").write_text(rules)
    (game / "main.py").write_text(main)
    program = Program(game / "main.py", root, exports=True, debug=True)
    (compiled,) = compile_programs([program], user_cache() / "compiler")
    assert compiled.modules, render(compiled.diagnostics)
    return compiled


def edited(texts, edit):
    assert sum(text.count(edit[0]) for text in texts) == 1
    return [text.replace(*edit) for text in texts]


def test_patches_reach_what_was_made_before_them_and_keep_its_state(tmp_path):
    texts = RULES, MAIN
    first = old = compile_texts(tmp_path, *texts)
    patches = []
    for edit, _, _ in STEPS:
        new = compile_texts(tmp_path, *(texts := edited(texts, edit)))
        patches.append(patch_between(old, old := new))
    assert [patch.names for patch in patches] == [names for _, names, _ in STEPS]
    (results,) = run_patched(tmp_path, bundle([first], "dev"), [[None, *patches]])
    assert results == ["1 9 102 1 6 [1, 2]", *(result for _, _, result in STEPS)]


@pytest.mark.parametrize(("edit", "reason"), REFUSED.values(), ids=REFUSED)
def test_other_edits_need_a_replay(tmp_path, edit, reason):
    with pytest.raises(NeedsReplayError, match=reason):
        patch_between(compile_texts(tmp_path, RULES, MAIN), compile_texts(tmp_path, *edited([RULES, MAIN], edit)))


def test_a_constant_that_a_top_level_has_read_needs_a_replay(tmp_path):
    texts = RULES, MAIN + "print(LAST)\n"
    with pytest.raises(NeedsReplayError, match="LAST was used at start-up"):
        patch_between(compile_texts(tmp_path, *texts), compile_texts(tmp_path, *edited(texts, ("(1, 2)", "(1, 3)"))))


def test_a_new_import_of_javascript_needs_a_replay_though_none_of_it_is_used(tmp_path):
    before = compile_texts(tmp_path, RULES, "import gridbuild.three\n" + MAIN)
    (tmp_path / "games/demo/extra.pyi").write_text("")
    (tmp_path / "games/demo/extra.js").write_text("console.log('started');")
    after = compile_texts(tmp_path, RULES, "import gridbuild.three\nfrom . import extra as more\n" + MAIN)
    with pytest.raises(NeedsReplayError, match="made of"):
        patch_between(before, after)


def test_a_lambda_is_not_taken_for_another_that_has_its_place(tmp_path):
    main = MAIN.replace("    return lambda value", "    print((lambda value: value - by)(1))\n    return lambda value")
    (module,) = patch_between(compile_texts(tmp_path, RULES, MAIN), compile_texts(tmp_path, RULES, main)).modules
    assert [slot.key for slot in module.changed] == ["/scaler#1"]
    assert [slot.key for slot in module.retired] == ["/scaler#1/#1"]


def test_a_published_build_has_no_slots(tmp_path):
    compile_texts(tmp_path, RULES, MAIN)
    (compiled,) = compile_programs([Program(tmp_path / "games/demo/main.py", tmp_path)], user_cache() / "compiler")
    assert not compiled.outlines and not any("$slots" in text or "offer" in text for text in compiled.modules.values())
