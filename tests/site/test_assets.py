"""Assets, and the names that Python, HTML, CSS and models use for them."""

import json
import re
import struct
from pathlib import Path

import pytest

from gridbuild.site.linker import Linker
from gridbuild.site.static import StaticFiles
from gridbuild.site.styles import relink_css
from gridbuild.support.textfiles import TextFile
from tests.support.projects import png, snapshot


def test_assets_get_plain_hashed_names_and_litter_stays_home(project):
    litter = {f"assets/{name}": "secret" for name in (".env", ".git/config", "Thumbs.db", "a.png~", "x/.DS_Store")}
    project.game("one", {"assets/Niveau é/_Lévél #1.TXT": "one", "assets/b/data": "two", **litter}).succeed("build")
    assets = project.assets("one")
    assert {name: path.read_text() for name, path in assets.items()} == {
        "Niveau é/_Lévél #1.TXT": "one",
        "b/data": "two",
    }
    assert re.fullmatch(r"level-1-\w{10}\.txt", assets["Niveau é/_Lévél #1.TXT"].name)
    assert b"secret" not in snapshot(project.dist).values()


def test_python_may_only_name_assets_and_hud_elements_that_exist(project):
    main = """from gridbuild.engine import Hud, asset_url

print(asset_url("car.glb.txt"))
print(asset_url("Car.glb.txt"))
print(asset_url("cra.glb.txt"))
Hud().set_text("row-2", "")
Hud().set_text("scroe", "")
Hud().set_text("gone", "")
"""
    hud = (
        '<p data-hud="score"><!-- <p data-hud="gone"> -->{% for n in range(3) %}<i data-hud="row-{{ n }}">{% endfor %}'
    )
    output = project.game("one", {"main.py": main, "hud.html": hud, "assets/car.glb.txt": ""}).fail("build")
    assert re.findall(r"main\.py:(\d+):\d+: error", output) == ["4", "5", "7", "8"]
    assert "differs in letter case" in output
    assert 'did you mean "car.glb.txt"' in output
    assert 'did you mean "score"' in output


def test_html_and_css_point_at_the_hashed_files(project):
    hud = """<img alt='a "b"' SRC = "assets/a%20b.png" hidden>
<img srcset="assets/a%20b.png 1x, assets/a%20b.png 2x">
<svg><use href="assets/i.svg#star"/></svg><p style="background: url('assets/a b.png')">
<style>i { background: url(assets/i.svg) }</style>
<a href="https://example.com/">assets/x.png</a><a href="../index.html">"""
    css = """@import "../common/fonts.css";
/* url(nothing.png) */
p::after { content: "url(nothing.png)"; fill: url(#paint); mask: url("data:image/png;base64,AA==") }
a { background: URL( "assets/a b.png?v=2" ) } b { background: image-set("assets/i.svg" type("image/svg+xml")) }"""
    project.write({"games/common/fonts.css": "@font-face { src: url(f.woff2) }", "games/common/f.woff2": "font"})
    project.game("one", {"hud.html": hud, "hud.css": css, "assets/a b.png": png(), "assets/i.svg": "<svg/>"})
    project.succeed("build")
    image, icon = (project.assets("one")[name].name for name in ("a b.png", "i.svg"))
    page, style = project.page("one").partition('<div id="hud">')[2], project.linked("one", ".css")
    assert (page.count(f"../static/{image}"), page.count(f"../static/{icon}")) == (4, 2)
    assert f'{icon}#star"/>' in page
    assert '<a href="https://example.com/">assets/x.png</a><a href="../index.html">' in page
    assert f"url({image})" in style
    assert f'url({icon}) type("image/svg+xml")' in style
    assert '"url(nothing.png)"' in style
    assert (project.dist / "static" / re.search(r"src:url\((.*?)\)", style)[1]).read_text() == "font"


@pytest.mark.parametrize(
    ("file", "form"), [("hud.html", '\n<img src="%s">'), ("hud.css", "\np { background: url(%s) }")]
)
@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("assets/b.png", "there is no file"),
        ("a.png", 'did you mean "assets/a.png"'),
        ("assets/A.png", "letter case"),
        ("https://example.com/a.png", "another site"),
        ("//example.com/a.png", "another site"),
        ("/assets/a.png", "absolute"),
        ("../../../outside.png", "outside the project"),
        ("assets/.hidden.png", "hidden"),
        ("assets", "not a file"),
    ],
)
def test_a_bad_url_is_refused_at_its_line(project, file, form, url, words):
    project.game("one", {file: form % url, "assets/a.png": png(), "assets/.hidden.png": png()})
    output = project.write({"../outside.png": png()}).fail("build")
    assert f"games/one/{file}:2:" in output
    assert words in output


def glb(document, binary=b"DATA"):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


@pytest.mark.parametrize(("name", "save"), [("car.gltf", json.dumps), ("car.glb", glb)])
def test_a_models_side_files_must_be_among_the_assets(project, name, save):
    def model(image):
        document = {
            "asset": {"version": "2.0"},
            "buffers": [{"uri": "car%20body.bin"}, {}],
            "images": [{"uri": image}, {"uri": "data:,x"}],
        }
        return project.write({f"games/one/assets/m/{name}": save(document)})

    project.game("one", {"assets/m/car body.bin": "body", "assets/paint.png": png(), "shot.png": png()})
    assert "warning" not in model("../paint.png").succeed("build")
    for image, words in [
        ("paint.png", "no file"),
        ("../Paint.png", "letter case"),
        ("../../shot.png", "outside assets/"),
    ]:
        assert re.search(rf"{name}:1:\d+: error: .*{words}", model(image).fail("build"))


@pytest.mark.parametrize("content", [b"", b"glTF", b"glTF" + b"\xff" * 40, b"[1]", b'{"images": 3}'])
def test_a_damaged_model_is_published_with_a_warning(project, content):
    output = project.game("one", {"assets/a.glb": content}).succeed("build")
    assert re.search("warning: this (is not a glTF model|file is (empty|not glTF))", output)
    assert project.assets("one")["a.glb"].read_bytes() == content


def test_a_folder_is_listed_once_however_many_urls_name_it(tmp_path, monkeypatch):
    names = [f"{number}.png" for number in range(50)]
    for name in names:
        (tmp_path / name).write_bytes(b"")
    listed, iterdir = [], Path.iterdir
    monkeypatch.setattr(Path, "iterdir", lambda folder: listed.append(folder) or iterdir(folder))
    linker, sheet = Linker(tmp_path, StaticFiles(to_root="")), TextFile(tmp_path / "hud.css", "")
    assert [linker.find(name, sheet)[0].name for name in names] == names
    assert listed == [tmp_path]


def test_a_git_lfs_pointer_is_not_taken_for_the_file(project):
    project.game("one", {"assets/a.png": "version https://git-lfs.github.com/spec/v1\noid sha256:0\n"})
    assert "git lfs pull" in project.fail("build")


@pytest.mark.parametrize(
    ("link", "target", "words"),
    [
        ("assets/a.txt", "../private/key", "outside the project"),
        ("assets/more", "../private", "outside the project"),
        ("assets", "../private", "outside the project"),
        ("hud.html", "../private/key", "outside the project"),
        ("hud.css", "../private/key", "outside the project"),
        ("assets/a.txt", ".env", "hidden file"),
        ("assets/a.txt", "nothing", "leads nowhere"),
    ],
)
def test_a_link_cannot_publish_what_is_not_the_projects(project, link, target, words):
    path = project.game("one").write({"../private/key": "secret", ".env": "secret"}).root / "games/one" / link
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(project.root / target)
    assert words in project.fail("build")


def test_a_link_within_the_project_is_published_as_a_copy(project):
    project.game("one").write({"art/a.txt": "shared"})
    (project.root / "games/one/assets").symlink_to(project.root / "art")
    (project.root / "art/loop").symlink_to(project.root / "art")
    project.succeed("build")
    assert {name: path.read_text() for name, path in project.assets("one").items()} == {"a.txt": "shared"}
    assert not any(path.is_symlink() for path in project.dist.rglob("*"))


@pytest.mark.parametrize(
    ("written", "published"),
    [
        ("a:url( 'a.png' );b:URL(a\\00002epng)", "a:url(new);b:url(new)"),
        (
            "a:-webkit-image-set('a.png' 1x,url(a.png) type('a.png'))",
            "a:-webkit-image-set(url(new) 1x,url(new) type('a.png'))",
        ),
        ("a{b{c:f(\r\n\f'é',url(a.png))}}", "a{b{c:f(\r\n\f'é',url(new))}}"),
        ("a:url(a.png", "a:url(new)"),
        ("/* url(a.png) */a:'url(a.png)' my-url(a.png) url('#b')", None),
        ("@namespace svg url(a.png);", None),
        pytest.param("(" * 5000, None, id="deep"),
    ],
)
def test_css_keeps_all_but_its_links_as_written(written, published):
    assert relink_css(written, lambda url: "new" if url == "a.png" else url) == (published or written)
