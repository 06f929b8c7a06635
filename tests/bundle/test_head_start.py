"""esbuild begins on three.js while the games are being compiled."""

import subprocess

import pytest

from gridbuild.bundle import esbuild_service
from gridbuild.bundle.esbuild_service import Service
from gridbuild.bundle.scripts import bundle, compile_and_bundle
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.storage import user_cache

VECTOR = "from gridbuild.three import Vector3\n\nprint(Vector3(3, 4, 0).length())\n"
GAMES = {
    "usual": VECTOR,
    "ordered": VECTOR + "print({8, 1, 0})\n",
    # Only lowering finds that this needs a switch, which is after the last guess.
    "long": VECTOR + "print(123456789012345678901234567890 + 1)\n",
    "broken": "x: int = ''\n",
    "plain": "print(1)\n",
}


@pytest.fixture
def processes(monkeypatch):
    started = []

    def start(*given, **named):
        started.append(subprocess.Popen(*given, **named))
        return started[-1]

    monkeypatch.setattr(esbuild_service, "Popen", start)
    return started


@pytest.fixture
def programs(project):
    project.write({"first.js": "console.log('first');"})
    for name, text in GAMES.items():
        project.game(name, {"main.py": text})
    return [Program(project.root / "games" / name / "main.py", project.root) for name in GAMES]


def test_it_changes_no_script_whether_the_guess_is_right_or_wrong(project, programs, processes):
    first = project.root / "first.js"
    early = compile_and_bundle(programs, "publish", first=first)
    compiled = compile_programs(programs, user_cache() / "compiler")
    assert len({each.switches for each in compiled}) == 4
    assert early == [bundle([each], "publish", project.root, first=first)[0] for each in compiled]
    assert [bool(script.code) for script in early] == [name != "broken" for name in GAMES]
    # Those that waited in vain are gone too.
    assert all(process.wait(timeout=30) for process in processes)


def test_usual_games_share_the_run_that_began_first(project, programs, processes):
    project.game("ordered", {"main.py": VECTOR})
    compile_and_bundle(programs[:2], "publish", first=project.root / "first.js")
    assert len(processes) == 1


@pytest.fixture
def waiting(tmp_path, processes):
    (tmp_path / "late.js").touch()
    service = Service()
    service.begin([], ["late.js"], ["--outdir=out"], tmp_path.resolve())
    yield service
    service.close()


def test_esbuild_does_not_wait_for_a_build_that_was_killed(waiting, processes):
    processes[0].stdin.close()
    assert processes[0].wait(timeout=30) is not None


def test_a_build_says_so_if_esbuild_was_killed(waiting, processes):
    processes[0].kill()
    with pytest.raises(GridbuildError, match="esbuild failed: it ended with status"):
        waiting.supply({"late.js": ""})
        waiting.result()
