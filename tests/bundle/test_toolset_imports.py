"""A toolset that the library imports is fetched, bundled and credited only for a game that uses it."""

from gridbuild.bundle import toolset_imports
from tests.support.parity import compile_files, in_node

_SPACE = """
from gridbuild.engine import Loop
from gridbuild.kit import Space
from gridbuild.three import BoxGeometry, Mesh

def run():
    space = Space(Loop())
    space.add_mesh(Mesh(BoxGeometry()))
    return str(space.ray((0, 3, 0), (0, -1, 0)).point)
"""
_CAMERA = """
from gridbuild.engine import Loop
from gridbuild.kit import OrbitCamera
from gridbuild.three import Object3D, PerspectiveCamera

OrbitCamera(Loop(), PerspectiveCamera(), Object3D())
"""


def test_only_a_program_that_uses_it_needs_it(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(toolset_imports, "check_tools", asked.append)
    (tmp_path / "camera.py").write_text(_CAMERA)
    (script,) = compile_files([tmp_path / "camera.py"])
    assert (script.diagnostics, script.packages, asked) == ([], [], [])

    (tmp_path / "space.py").write_text(_SPACE)
    (script,) = compile_files([tmp_path / "space.py"])
    assert (script.packages, asked, script.sources) == (
        ["@gridbuild/bvh/three-mesh-bvh"],
        ["bvh"],
        {tmp_path / "space.py"},
    )
    assert not toolset_imports.package_folder("@gridbuild/bvh/three").exists()
    (tmp_path / "space.mjs").write_text(script.code, encoding="utf-8")
    assert in_node([tmp_path / "space.mjs"]) == ["Vec3(0.0, 0.5, 0.0)"]


def test_its_licence_is_published_also_from_the_cache(project):
    project.write({"games/one/game.toml": "", "games/one/main.py": _SPACE + "run()"})
    for out in ("first", "second"):
        project.succeed("build", "--out", out)
        notices = [path.read_text(encoding="utf-8") for path in (project.root / out / "one").glob("*.txt")]
        assert "three-mesh-bvh 0.10.0 (MIT)" in "".join(notices)
