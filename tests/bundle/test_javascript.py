"""A game's own .js modules, and libraries from the project's node_modules."""

import json
import subprocess

import pytest

from gridbuild.bundle.tools import find_node
from tests.support.projects import Folder, snapshot

GAME = {
    "main.py": "from gridbuild.three import Vector3\n\nfrom .physics import falls\n\nprint(falls(Vector3()))\n",
    "physics.pyi": "\ndef falls(body: object) -> str: ...\n",
    "physics.js": 'import { isVector } from "@toy/physics";\n'
    "export const falls = (body) => `shared: ${isVector(body)}`;\n",
}
LIBRARY = {
    "node_modules/@toy/physics/package.json": json.dumps({"name": "@toy/physics", "version": "1.2.3"}),
    "node_modules/@toy/physics/LICENSE": "Toy licence",
    "node_modules/@toy/physics/index.js": 'import { Vector3 } from "three";\n'
    "export const isVector = (value) => value instanceof Vector3;\n",
    "node_modules/three/index.js": "export class Vector3 {}\n",
}


def printed(project):
    code = "globalThis.addEventListener = () => {};" + project.linked("one", ".js")
    done = subprocess.run([find_node(), "--input-type=module"], input=code, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-1000:]
    return done.stdout


def test_a_library_shares_the_games_three_js_and_has_its_licence_published(project, tmp_path):
    project.game("one", GAME).write(LIBRARY).succeed("build")
    assert printed(project) == "shared: true\n"
    assert "@toy/physics 1.2.3" in (notice := (project.dist / "one/licenses.txt").read_text())
    assert "Toy licence" in notice

    elsewhere = Folder(tmp_path / "zz é q" / "x").game("one", GAME).write(LIBRARY)
    elsewhere.succeed("build")
    assert snapshot(elsewhere.dist) == snapshot(project.dist)

    project.write({"node_modules/@toy/physics/index.js": 'export const isVector = () => "updated";'}).succeed("build")
    assert printed(project) == "shared: updated\n"


@pytest.mark.parametrize(
    ("code", "place", "words"),
    [
        (GAME["physics.js"], "physics.js:1:26", "npm install @toy/physics"),
        ('\nexport const falls = "é" + = 1;', "physics.js:2:28", 'Unexpected "="'),
        ("export function rises() {}", "physics.pyi:2:5", "physics.js does not export falls"),
        ('import "./a.css";\nexport function falls() {}', "a.css:1:1", "hud.css"),
    ],
)
def test_a_fault_in_javascript_is_reported_in_the_users_file_and_hides_no_other(project, code, place, words):
    project.game("one", GAME | {"physics.js": code, "a.css": "p { top: 0 }"}).game("two", {"main.py": "x: int = ''"})
    output = project.game("three").fail("build")
    assert f"games/one/{place}: error: " in output
    assert words in output
    assert "Found 2 errors" in output
