"""The stubs of `gridbuild.dom`, which are written by hand, against Chromium."""

import ast
from pathlib import Path

import gridbuild.dom
from tests.support.small_games import write_game

# Some members are on the object itself, and not on its class.
MISSING = """(members) => {
  const { body } = document;
  const samples = { Window: window, Location: location, CSSStyleDeclaration: body.style, Element: body };
  return members.filter(([owner, name]) => {
    const kind = globalThis[owner];
    return !kind || !(name in kind.prototype || name in kind || name in (samples[owner] ?? {}));
  });
}"""
IMPORTS = "import json\nfrom gridbuild.dom import Response, document, window\nfrom gridbuild.engine import asset_url"
GAME = """
def read(response: Response) -> None:
    response.text().then(lambda text: document.body.setAttribute("data-got", f"{response.status} {json.loads(text)}"))

window.fetch(asset_url("scores.json"), headers={"Accept": "application/json"}).then(read)
document.body.animate([{"opacity": 1}, {"opacity": 0.5, "color": "red"}], duration=300, fill="forwards").finish()
"""


def declared_members():
    for stub in Path(gridbuild.dom.__file__).parent.glob("*.pyi"):
        for node in ast.parse(stub.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.decorator_list:
                for member in node.body:
                    name = member.target.id if isinstance(member, ast.AnnAssign) else getattr(member, "name", "_")
                    if not name.startswith("_"):
                        yield node.name, name.removesuffix("_")


def test_every_member_exists_and_options_cross(open_game, tmp_path):
    write_game(tmp_path, "page", GAME, imports=IMPORTS, files={"assets/scores.json": '{"Ada": 3}'})
    page = open_game("page", size=(200, 200), project=tmp_path).page
    members = list(declared_members())
    assert len(members) > 300
    assert page.evaluate(MISSING, members) == []
    assert page.locator("body[data-got]").get_attribute("data-got") == "200 {'Ada': 3}"
    assert page.evaluate("getComputedStyle(document.body).opacity") == "0.5"
