"""`gridbuild add`, with packages from the registry and with small ones of our own."""

import contextlib
import http.server
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import threading
from pathlib import Path

import pytest
from mypy import api

from gridbuild.bundle.libraries import prebundled
from gridbuild.bundle.scripts import compile_and_bundle
from gridbuild.bundle.tools import find_node
from gridbuild.compiler.program import Program
from gridbuild.site import script_cache
from tests.support.parity import in_node, write_module
from tests.support.projects import Folder, snapshot
from tests.support.small_games import write_game

HERE = Path(__file__).parent
OWN_MANIFEST = {"name": "mine", "type": "module", "scripts": {"postinstall": "exit 1"}}
FALLING = """
world, ball = World(gravity=Vec3(0, -10, 0)), Body(mass=1, shape=Sphere(1))
world.addBody(ball)
loop.on_step(world.step)
expose("height", lambda: ball.position.y)
"""


def packed(name, folder):
    with tarfile.open(folder / f"{name}.tgz", "w:gz") as archive:
        archive.add(HERE / "packages" / name, "package")
    return f"{name}.tgz"


def in_both(project, name):
    """What `run()` of a file beside this one gives. It is the same under CPython, in a process of its own, and Node."""
    shutil.copy(HERE / f"{name}.py", project.root)
    command = [sys.executable, "-c", f"import {name}; print({name}.run(), end='')"]
    done = subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert in_node([write_module(project.root / f"{name}.py", project.root, project.root)]) == [done.stdout]
    return done.stdout


def copy_of(project, folder, *left_out):
    shutil.copytree(project.root, folder, symlinks=True, ignore=shutil.ignore_patterns(".gridbuild", *left_out))
    return Folder(folder)


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("libraries"))
    write_game(project.root, "drop", FALLING, imports="from npm.cannon_es import Body, Sphere, Vec3, World")
    project.said = project.succeed(
        "add", "cannon-es@0.20.0", "simplex-noise@4.0.3", "three-mesh-bvh@0.10.0", "seedrandom@3.0.5"
    )
    return project


@pytest.fixture(scope="module")
def toys(tmp_path_factory):
    """A project that has a package.json already."""
    project = Folder(tmp_path_factory.mktemp("toys")).game("one")
    project.write({"package.json": json.dumps(OWN_MANIFEST, indent=4), ".gitignore": "dist\r\n.venv"})
    project.succeed("add", *(packed(name, project.root) for name in ("counter", "legacy", "shapes")))
    project.succeed("add", "@toy/counter/extras")
    return project


@pytest.fixture
def registry(monkeypatch, tmp_path):
    """One that has no package at all. Calling it takes it off the network."""

    class Empty(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(404)

        def log_message(self, *_):
            pass

    server = http.server.HTTPServer(("127.0.0.1", 0), Empty)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    settings = {"registry": f"http://127.0.0.1:{server.server_port}/", "noproxy": "127.0.0.1", "fetch_retries": "0"}
    for name, value in (settings | {"cache": str(tmp_path / "cache")}).items():
        monkeypatch.delenv(f"NPM_CONFIG_{name.upper()}", raising=False)
        monkeypatch.setenv(f"npm_config_{name}", value)
    with contextlib.ExitStack() as stack:
        stack.callback(server.server_close)
        stack.callback(server.shutdown)
        yield stack.close


def test_libraries_give_the_same_in_both_runtimes_and_share_our_three_js(libraries):
    assert in_both(libraries, "uses_libraries").startswith("0.5 True 0.5 True Vector3(0.5, 0.25, 2.0) ")
    manifest = json.loads((libraries.root / "package.json").read_bytes())
    assert manifest["dependencies"]["cannon-es"] == "0.20.0"
    assert list(manifest["devDependencies"]) == ["@types/seedrandom"]
    assert "http" not in "".join(line for line in (libraries.root / "package-lock.json").open() if "resolved" in line)
    assert "from npm.simplex_noise import buildPermutationTable, createNoise2D" in libraries.said


def test_an_editor_sees_their_types(libraries, tmp_path):
    lines = [
        "from typing import assert_type",
        "from gridbuild import three",
        "from npm import cannon_es, simplex_noise, three_mesh_bvh",
        "assert_type(cannon_es.World().bodies[0].position, cannon_es.Vec3)",
        "assert_type(simplex_noise.createNoise2D()(1, 2), float)",
        "assert_type(three_mesh_bvh.MeshBVH(three.BoxGeometry()).raycast(three.Ray())[0].point, three.Vector3)",
        "cannon_es.World().gravty",
    ]
    libraries.write({"typed.py": "\n".join(lines)})
    with contextlib.chdir(libraries.root):
        report = api.run(["--strict", "--config-file=", f"--cache-dir={tmp_path}", "typed.py"])[0]
    assert [line.split(": ")[0] for line in report.splitlines() if ": error" in line] == ["typed.py:7"]
    assert 'maybe "gravity"' in report


def test_a_fresh_clone_builds_from_its_lock_and_is_then_cached(libraries, tmp_path, open_game, monkeypatch):
    clone = copy_of(libraries, tmp_path / "clone", "node_modules")
    lock = (clone.root / "package-lock.json").read_bytes()
    # A file this fresh would be taken for one that was saved during the build, whose script is not kept.
    monkeypatch.setattr(script_cache, "_CLOCK_LAG_NS", 0)
    assert "Fetching the packages" in clone.succeed("build")
    assert (clone.root / "package-lock.json").read_bytes() == lock
    assert any("cannon-es 0.20.0" in path.read_text(encoding="utf-8") for path in clone.dist.rglob("licenses.txt"))
    compiled = []
    real = script_cache.compile_and_bundle
    monkeypatch.setattr(
        script_cache,
        "compile_and_bundle",
        lambda programs, *more, **named: (compiled.extend(programs), real(programs, *more, **named))[1],
    )
    clone.succeed("build")
    assert compiled == []
    for runtime in ("browser", "cpython"):
        game = open_game("drop", size=(200, 200), project=clone.root, runtime=runtime)
        game.advance(1)
        assert -5.3 < game.read("height") < -4.7
    compiled.clear()
    with (clone.root / "node_modules/cannon-es/dist/cannon-es.js").open("a") as file:
        file.write('console.log("patched");')
    clone.succeed("build")
    assert len(compiled) == 1
    assert "patched" in clone.linked("drop", ".js")


def test_a_fresh_clone_builds_with_its_temporary_files_inside_it(libraries, tmp_path, monkeypatch):
    # esbuild then lists the project's folder before npm has made node_modules.
    clone = copy_of(libraries, tmp_path / "clone", "node_modules")
    monkeypatch.setattr(tempfile, "tempdir", str(clone.root))
    assert "Fetching the packages" in clone.succeed("build")


def test_every_form_of_package_works_in_both_runtimes(toys):
    assert in_both(toys, "uses_toys") == (
        "2.0 here 2.0 3.0 down 3 none (2.0, 0.0) kept 0.0 STOPPED 1.0 True 8.0 True True True not a number "
        "hello, Ada 1.0 2.0 4 wide 0 new True True Vector3(0.0, 0.0, 0.0) 3"
    )


def test_values_that_come_back_as_any_are_the_same_in_both_runtimes(toys):
    assert in_both(toys, "uses_any").splitlines() == [
        "1 1 3 1 [1, 2.5] [[4]] [1, 2] 2.0",
        "7 8 [1, 9]",
        "2.0 3",
        "4 wide 5 wide 6.0 7.0 8",
    ]


def test_commonjs_gets_the_dev_servers_three_js(toys, tmp_path):
    imports = "from gridbuild.three import Mesh\nfrom npm.toy_shapes import Crate\n"
    toys.write({"crate.py": imports + "print(isinstance(Crate(), Mesh))"})
    (script,) = compile_and_bundle([Program(toys.root / "crate.py", toys.root)], "dev")
    files = {library.name: library.content for library in prebundled()}
    Folder(tmp_path).write(files | {"main.js": script.code, "package.json": '{"type": "module"}'})
    done = subprocess.run([find_node(), tmp_path / "main.js"], capture_output=True, encoding="utf-8")
    assert done.stdout + done.stderr == "True\n"


def test_no_script_runs_and_the_projects_own_settings_stay(toys):
    assert list(toys.root.rglob("script-ran")) == []
    text = (toys.root / "package.json").read_text(encoding="utf-8")
    assert json.loads(text).items() >= OWN_MANIFEST.items()
    assert '\n    "name"' in text
    assert (toys.root / ".gitignore").read_bytes() == b"dist\r\n.venv\r\nnode_modules/\r\n"


def test_a_mistake_in_using_a_package_stops_the_build(toys, tmp_path):
    project = copy_of(toys, tmp_path / "copy")
    project.game(
        "one",
        {"main.py": "from npm.toy_counter import Counter, onlyInNode\nprint(Counter().vlaue)\nimport npm.toy_countr"},
    )
    output = project.fail("build")
    assert ['"onlyInNode"' in output, '"vlaue"' in output, "did you mean `npm.toy_counter`" in output] == [True] * 3


def test_adding_again_changes_nothing_and_needs_no_network(toys, tmp_path, registry):
    registry()
    project = copy_of(toys, tmp_path / "copy", "__pycache__")
    before = snapshot(project.root)
    assert "from npm.toy_legacy import greet, next" in project.succeed("add", "toy.legacy")
    assert snapshot(project.root) == before


def test_bindings_follow_what_npm_has_done(toys, tmp_path):
    project = copy_of(toys, tmp_path / "copy").game(
        "one", {"main.py": "from npm.toy_legacy import greet\nprint(greet(''))"}
    )
    project.write({"node_modules/toy.legacy/package.json": '{"name": "toy.legacy", "version": "2.1.0"}'})
    assert "toy.legacy is now 2.1.0, and its bindings are of 2.0.0" in project.succeed("build")
    manifest = json.loads((project.root / "package.json").read_bytes())
    del manifest["dependencies"]["toy-shapes"]
    project.write({"package.json": json.dumps(manifest)}).succeed("add")
    assert "warning" not in project.succeed("build")
    assert list(project.root.glob("npm/*shapes*.*")) == []


@pytest.mark.parametrize("is_online", [True, False])
def test_an_unknown_package_or_no_network_changes_nothing(project, registry, is_online):
    if not is_online:
        registry()
    before = snapshot(project.game("one").root)
    output = project.fail("add", "cannon-es")
    assert ("npm knows no package cannon-es" if is_online else "check the connection") in output
    assert snapshot(project.root) == before
    assert [path.name for path in project.root.iterdir()] == ["games"]


def test_a_package_for_node_alone_is_taken_out_again(toys, tmp_path):
    project = copy_of(toys, tmp_path / "copy", "__pycache__")
    project.write({"disk/package.json": '{"name": "disk", "version": "1.0.0"}', "disk/index.js": 'require("fs");'})
    before = snapshot(project.root)
    assert 'disk cannot run in a browser: Could not resolve "fs"' in project.fail("add", "./disk")
    assert snapshot(project.root) == before


@pytest.mark.parametrize(
    ("files", "arguments", "words"),
    [
        ({}, [], "no npm packages yet"),
        ({}, ["three@0.150"], "three.js comes with gridbuild"),
        ({}, ["@types/howler"], "holds only types"),
        ({}, ["--", "--global"], "is not the name of an npm package"),
        ({}, ["github:someone/thing"], "is not the name of an npm package"),
        ({}, ["./nowhere"], "is not an npm package"),
        ({}, ["a-b", "a.b"], "would both be the module npm.a_b"),
        ({"npm/mine.py": ""}, ["cannon-es"], "is in the way"),
        ({"package.json": "{,}"}, ["cannon-es"], "package.json is not JSON"),
        ({"pnpm-lock.yaml": ""}, ["cannon-es"], "run `pnpm add cannon-es` first"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(project, registry, files, arguments, words):
    before = snapshot(project.game("one").write(files).root)
    assert words in project.fail("add", *arguments)
    assert snapshot(project.root) == before
