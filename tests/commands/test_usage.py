"""The command line itself: help and wrong usage."""

import pytest

LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"


def test_help_loads_nothing_heavy(project):
    ran = project.finish("--help", before=LIST_MODULES)
    assert ran.status == 0
    assert {
        name for name in ran.output.splitlines()[-1].split() if name.startswith(("gridbuild", "mypy", "jinja"))
    } == {
        "gridbuild",
        "gridbuild.bridge",
        "gridbuild.bridge.importer",
        "gridbuild.cli",
    }


@pytest.mark.parametrize(
    "arguments", ["frob", "build --fast", "new", "pack one", "pack one --out a.tar", "compile a.py"]
)
def test_wrong_usage_is_status_2(project, arguments):
    assert project.game("one").run(*arguments.split()).status == 2
