"""Text and JSON assets as people save them: each loads as a clean file does, or the build names the cause."""

import codecs
import json

import pytest

from gridbuild.server.static import StaticServer

TEXT = '{\n"name": "Café"\n}\n'
GOOD = {
    "clean": TEXT.encode(),
    "marked": TEXT.encode("utf-8-sig"),
    "little": codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "big": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "returns": TEXT.replace("\n", "\r").encode(),
}
BAD = {
    "windows": (TEXT.encode("cp1252"), "2:13", "not valid UTF-8 (byte 0xE9)"),
    "mixed": (codecs.BOM_UTF8 + TEXT.encode("cp1252"), "2:13", "not valid UTF-8 (byte 0xE9)"),
    "wide": (TEXT.encode("utf-32"), "1:1", "UTF-32"),
    "unmarked": ("[1]".encode("utf-16-le"), "1:1", "UTF-16 without a byte-order mark"),
    "comma": (b'{\n"a": [1, 2,\n]}', "2:11", "a trailing comma"),
    "comment": (b"[1,\n// two\n2]", "2:1", "a comment"),
    "quotes": (b"{'a': 1}", "1:2", "the wrong kind of quote"),
    "empty": (b"", "1:1", "the file is empty"),
}
MAIN = """import json
from gridbuild.engine import AssetError, Hud, Loop, Stage, Steps, load_json, load_text, start_sequence
from gridbuild.three import PerspectiveCamera, Scene


def load() -> Steps:
    found: list[object] = []
    for name in %r:
        text, data = load_text(name), load_json(name)
        try:
            yield text
            yield data
            found.append([text.result(), data.result()])
        except AssetError:
            found.append(None)
    Hud().set_text("found", json.dumps(found))


loop = Loop()
start_sequence(loop, load())
Stage(Scene(), PerspectiveCamera()).run(loop)
"""


def test_each_loads_as_a_clean_file_or_raises(project, open_page):
    files = GOOD | {name: BAD[name][0] for name in ("windows", "wide")}
    assets = {f"assets/{name}": content for name, content in files.items()}
    project.game("one", {"main.py": MAIN % list(files), "hud.html": '<p data-hud="found">', **assets}).succeed("build")
    with StaticServer(project.dist) as server:
        found = open_page(f"{server.url}one/").locator("[data-hud=found]", has_text="[").text_content()
    assert json.loads(found) == [[TEXT, {"name": "Café"}]] * len(GOOD) + [None, None]


@pytest.mark.parametrize("loader", ["load_json", "load_text"])
def test_the_build_warns_of_just_those_that_cannot_load(project, loader):
    files = GOOD | {name: content for name, (content, _, _) in BAD.items()}
    main = f"from gridbuild.engine import {loader}\n" + "".join(f"{loader}({name!r})\n" for name in files)
    assets = {f"assets/{name}": content for name, content in files.items()}
    output = project.game("one", {"main.py": main, "assets/unnamed.json": "{", **assets}).succeed("build")
    warnings = [line for line in output.splitlines() if ": warning: " in line]
    expected = sorted(list(BAD) if loader == "load_json" else ["windows", "mixed", "wide", "unmarked"])
    for name, warning in zip(expected, warnings, strict=True):
        _, place, cause = BAD[name]
        assert f"assets/{name}:{place}: warning: {loader} cannot read this" in warning
        assert cause in warning
