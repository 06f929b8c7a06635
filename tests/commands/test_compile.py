"""`gridbuild compile`: which files it writes, and which it refuses."""

import subprocess

from gridbuild.bundle.tools import find_node
from tests.support.projects import snapshot


def test_compile_writes_the_good_files_and_refuses_the_rest(project):
    project.write({"add.py": "def add(a: float, b: float) -> float:\n    return a + b\n", "bad.py": "x: int = ''\n"})
    project.write({"other/add.py": "", "mine.py": "", "out/mine.mjs": "mine", "notes.txt": ""})
    files = "add.py", "bad.py", "other/add.py", "mine.py", "notes.txt", "gone.py", "other"
    output = project.fail("compile", *files, "--out", "out")
    for name in files[1:]:
        assert f"\n{name}:1:" in output
    assert snapshot(project.root / "out").keys() == {"add.mjs", "mine.mjs"}
    assert (project.root / "out/mine.mjs").read_text() == "mine"

    project.succeed("compile", "add.py", "--out", "out")
    module = project.root / "out/add.mjs"
    code = "import(process.argv[1]).then(({ add }) => console.log(add(1.5, 2)))"
    assert subprocess.check_output([find_node(), "-e", code, module.as_uri()], text=True) == "3.5\n"
    assert module.stat().st_size < 1000


def test_compile_takes_a_games_module_with_its_imports(project):
    rules = "from games.common.a import A\nfrom .b import B\n\ndef total() -> int:\n    return A + B\n"
    project.game("one", {"rules.py": rules, "b.py": "B = 2\n"}).write({"games/common/a.py": "A = 1\n"})
    assert "Wrote 1 module" in project.succeed("compile", "games/one/rules.py", "--out", "out")


def test_ints_of_any_size_come_from_the_flag_or_from_the_games_settings(project):
    source = "def power(n: int) -> str:\n    return str(3**n)\n"
    project.game("one", {"big.py": source, "game.toml": "big_ints = true\n"}).write({"lone.py": source})
    code = "import(process.argv[1]).then(({ power }) => console.log(power(40)))"

    def outcome(file, *flags):
        project.succeed("compile", file, "--out", "out", *flags)
        module = project.root / "out" / file.rpartition("/")[2].replace(".py", ".mjs")
        done = subprocess.run([find_node(), "-e", code, module.as_uri()], text=True, capture_output=True, check=False)
        return done.stdout or done.stderr

    assert "set big_ints = true in game.toml" in outcome("lone.py")
    assert outcome("lone.py", "--big-ints") == outcome("games/one/big.py") == f"{3**40}\n"
