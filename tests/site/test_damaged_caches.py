"""Whatever happens to a cached file, the next build gives the same site."""

import os
import shutil

import pytest

from gridbuild.bundle import tools
from tests.support.projects import Folder, snapshot

MAIN = """import heapq
from gridbuild.three import Vector3

print(heapq.nlargest(1, [Vector3(1, 2, 2).length()]))
"""
DAMAGES = {
    "emptied": lambda content: b"",
    "halved": lambda content: content[: len(content) // 2],
    "one letter changed": lambda content: content[::-1].replace(b"e", b"a", 1)[::-1],
}


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    """A built project, with a user's cache of its own in cache/."""
    project = Folder(tmp_path_factory.mktemp("filled")).game("one", {"main.py": MAIN, "hud.css": "p { top: 1px }"})
    installed = tools.node_modules().parent
    shutil.copytree(installed, project.root / "cache" / installed.name, symlinks=True)
    assert build(project, "dist").status == 0
    return project


def build(project, out):
    return project.finish("build", "--out", out, env={**os.environ, "GRIDBUILD_CACHE": str(project.root / "cache")})


@pytest.mark.parametrize("damage", DAMAGES)
def test_damaged_files_are_made_again(filled, damage):
    for pattern in ("cache/memos/*", "cache/compiler/mypy/*", "cache/compiler/library/*/*", ".gridbuild/scripts/*"):
        paths = list(filled.root.glob(pattern))
        assert paths, pattern
        for path in paths:
            path.write_bytes(DAMAGES[damage](path.read_bytes()))
    assert build(filled, damage).status == 0
    assert snapshot(filled.root / damage) == snapshot(filled.dist)


def test_a_damaged_three_js_is_fetched_again_even_by_a_process_that_has_used_it(filled, monkeypatch):
    sound, fetches = tools.node_modules(), []

    def npm(_, toolset, folder):
        fetches.append(shutil.copytree(sound, folder / "node_modules", symlinks=True))

    monkeypatch.setattr(tools, "_run_npm", npm)
    monkeypatch.setenv("GRIDBUILD_CACHE", str(filled.root / "cache"))
    (tools.node_modules() / "three/build/three.core.js").write_bytes(b"")
    shutil.rmtree(filled.root / ".gridbuild")
    assert "the cached copy is damaged" in filled.succeed("build", "--out", "again")
    assert snapshot(filled.root / "again") == snapshot(filled.dist)
    filled.succeed("build", "--out", "again")
    assert len(fetches) == 1
