"""What a build puts in dist/, and the templates behind it."""

import codecs
import html
import re
from urllib.parse import unquote

import pytest

from gridbuild.project import load_project
from gridbuild.site.build import build_site
from gridbuild.support.storage import digest
from tests.support.projects import Folder, png, snapshot

FILES = {
    "game.toml": 'title = "Café"\ndescription = "Run"\npicture = "shot.png"\n',
    "main.py": 'def greet() -> None:\n    print("héllo")\n\n\ngreet()\n',
    "hud.html": '<p data-hud="score">\n    Café <img src="assets/a.png">\n</p>\n',
    "hud.css": 'p::after {\n    content: "é";\n    background: url(assets/a.png);\n}\n',
}
IMAGES = {"shot.png": png(4, 4), "assets/a.png": png()}


def built(root, files=FILES):
    folder = Folder(root).game("one", files | IMAGES)
    folder.succeed("build")
    return snapshot(folder.dist)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(tmp_path_factory.mktemp("plain"))


def test_every_link_is_relative_and_leads_to_a_file(site):
    for page in ("index.html", "one/index.html"):
        urls = re.findall(r'(?:src|href)="([^"]*)"', site[page].decode())
        assert len(urls) >= 4
        assert {url.removeprefix("../") if "/" in page else url for url in urls} <= site.keys()
    assert re.findall(r'(?:src|href)="(?!data:)([^"]*)"', site["404.html"].decode()) == ["/"]


def test_all_but_pages_and_host_files_are_named_by_content(site):
    plain = {"index.html", "one/index.html", "404.html", "_headers", ".nojekyll", "licenses.txt", "gridbuild.json"}
    assert plain < site.keys()
    for name in site.keys() - plain:
        assert re.fullmatch(rf"static/[a-z]+-{digest(site[name])[:10]}\.\w+", name)
    assert site["_headers"] == b"/static/*\n  Cache-Control: public, max-age=31536000, immutable\n"
    assert b"three.js authors" in site["licenses.txt"].lower()


def test_the_page_has_its_tags_and_a_strict_policy(site):
    page = site["one/index.html"].decode()
    assert "<title>Café</title>" in page
    assert '<meta name="description" content="Run">' in page
    assert '<meta property="og:title" content="Café">' in page
    assert re.search(r'property="og:image" content="\.\./static/shot-', page)
    assert re.search(r'rel="icon" href="\.\./static/icon-', page)
    assert "script-src 'self';" in page


def test_a_public_address_makes_the_preview_absolute(project):
    settings = 'url = "https://example.com/arcade/one"\npicture = "shot.png"\nicon = "shot.png"\nlanguage = "pt-BR"'
    project.game("one", {"game.toml": settings} | IMAGES).succeed("build")
    assert 'property="og:image" content="https://example.com/arcade/static/shot-' in project.page("one")
    assert 'rel="icon" href="../static/shot-' in project.page("one")
    assert '<html lang="pt-BR">' in project.page("one")


@pytest.mark.parametrize(
    "save",
    [
        lambda name, text: text.encode(),
        lambda name, text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda name, text: text.replace("    ", "\t").encode() if name != "hud.html" else text.encode("utf-16"),
        lambda name, text: (
            {"html": '<meta charset="latin1">', "css": '@charset "latin1";'}.get(
                name.split(".")[1], "# coding: latin-1\n"
            )
            + text
        ).encode("latin-1"),
    ],
    ids=["plain", "bom-crlf", "tabs-utf16", "declared"],
)
def test_the_same_sources_give_the_same_bytes_anywhere_and_however_saved(site, tmp_path, save):
    saved = {name: save(name, text) for name, text in FILES.items()}
    assert built(tmp_path / "Mes jeux d'été (1) & #2 = 100%" / "deeper", saved) == site


def test_a_game_folder_with_a_space_and_an_accent_gets_a_working_address(project):
    project.game("café racer").succeed("build")
    [link] = re.findall(r'<h2><a href="([^"]+)"', project.page(""))
    assert link == "caf%C3%A9-racer/index.html"
    assert (project.dist / unquote(link)).is_file()


def test_a_title_stays_text(project):
    title = """</title><script>x</script> & {{ 7 * 7 }} " onload=" {% raw"""
    project.game("one", {"game.toml": f"title = '{title}'\ndescription = '{title}'", "hud.html": "{{ game.title }}"})
    project.succeed("build")
    for page in (project.page("one"), project.page("")):
        assert "<script>" not in page
        assert '" onload' not in page
        assert html.unescape(page).count(title) >= 2


def test_a_project_overrides_templates_file_by_file(project):
    extended = """{% extends "gridbuild/game.html" %}
{% block head %}<link rel="a" href="{{ static('a.png') }}">{% endblock %}"""
    project.game("one", {"hud.html": '{% include "parts/pad.html" %}', "parts/pad.html": "<b>pad</b>"})
    project.write({"site_template/game.html": extended, "site_template/a.png": png()})
    project.write({"site_template/index.css": "body { background: url(a.png) }"}).succeed("build")
    assert re.search(r'(?s)rel="a" href="\.\./static/a-\w+\.png">.*<div id="stage">.*<b>pad</b>', project.page("one"))
    [style] = project.dist.glob("static/index-*.css")
    assert re.fullmatch(r"body\{background:url\(a-\w+\.png\)\}", style.read_text())
    assert 'href="one/index.html"' in project.page("")


@pytest.mark.parametrize("path", ["games/one/hud.html", "site_template/game.html", "site_template/index.html"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{% if %}", "broken template"),
        ("{{ gam }}", 'did you mean "game'),
        ("{{ 1 // 0 }}", "ZeroDivisionError"),
        ('{% include "nothing.html" %}', "there is no template"),
        ("{{ static('nothing.png') }}", "there is no file"),
        ("{{ static.__globals__.os }}", "unsafe"),
        ("caf\udce9", "not valid UTF-8"),
    ],
)
def test_a_broken_template_names_its_line(project, path, text, words):
    project.write({"games/one/game.toml": "", path: f"<p>\n{text}\n</p>".encode(errors="surrogateescape")})
    output = project.fail("build")
    assert re.search(rf"{path}:2:\d+: error: ", output)
    assert words in output


def test_a_template_that_extends_itself_is_told_the_way(project):
    project.game("one").write({"site_template/game.html": '{% extends "game.html" %}'})
    assert '{% extends "gridbuild/NAME" %}' in project.fail("build")


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        ("index.html", '{% extends "gridbuild/index.html" %}\n{% block foter %}{% endblock %}', 'mean "footer"'),
        ("base.html", '{% extends "gridbuild/base.html" %}\n{% block haed %}{% endblock %}', 'mean "head"'),
        (
            "game.html",
            '{% extends "gridbuild/game.html" %}{% block head %}{{ game.titel }}{% endblock %}',
            'mean "title"',
        ),
        ("game.html", '{% extends "gridbuild/game.html" %}{% block body %}{% endblock %}', "keep {{ super() }}"),
        ("game.html", "<html></html>", '{% extends "gridbuild/game.html" %}'),
        ("base.html", "{% block body %}{% endblock %}", '{% extends "gridbuild/base.html" %}'),
    ],
)
def test_a_template_that_would_lose_something_is_refused(project, path, text, words):
    output = project.game("one", {"hud.html": "<p>Score</p>"}).write({f"site_template/{path}": text}).fail("build")
    assert output.startswith(f"site_template/{path}:{len(text.splitlines())}:")
    assert words in output


def test_a_template_may_add_blocks_of_its_own_inside_others(project):
    base = '{% extends "gridbuild/base.html" %}{% block head %}{% block extra %}{% endblock %}{% endblock %}'
    game = '{% extends "gridbuild/game.html" %}{% block extra %}<meta name="mine">{% endblock %}'
    project.game("one").write({"site_template/base.html": base, "site_template/game.html": game}).succeed("build")
    assert '<meta name="mine">' in project.page("one")


def test_all_faults_come_together_and_leave_the_site_as_it_was(project):
    project.game("good").succeed("build")
    project.game("syntax", {"main.py": "\ndef (:\n"}).game("types", {"main.py": 'lives: int = "3"\n'})
    project.game("refused", {"main.py": 'eval("1")\n', "game.toml": "titel = 'x'", "hud.html": "{% end %}"})
    output = project.fail("build")
    places = "syntax/main.py:2", "types/main.py:1", "refused/main.py:1", "refused/game.toml:1", "refused/hud.html:1"
    for place in places:
        assert re.search(rf"(?m)^games/{place}:\d+: error: ", output)

    site = build_site(load_project(project.root))
    assert [game.game.name for game in site.games if game.ok] == ["good"]
    assert "good/index.html" in site.files


def test_markup_that_a_browser_forgives_is_published_as_written(project):
    project.game("one", {"hud.html": "<![odd[ x> <p <b>&nope; </i>"}).succeed("build")
    assert "<![odd[ x> <p <b>&nope; </i>" in project.page("one")


def test_mistakes_that_a_browser_would_skip_are_warnings(project):
    project.game("one", {"hud.css": "p {\n  colr: red;\n}", "hud.html": '\n\n<a onclick="go()">'})
    output = project.succeed("build")
    assert "games/one/hud.css:2:3: warning:" in output
    assert "games/one/hud.html:3:4: warning:" in output


@pytest.mark.parametrize(
    ("url", "top"),
    [
        ("https://example.com/arcade/one/", "https://example.com/arcade/"),
        ("https://example.com/one/index.html", "https://example.com/"),
        ("https://example.com/elsewhere", ""),
        ("https://one", ""),
    ],
)
def test_a_games_url_gives_the_index_its_address(project, url, top):
    project.game("one", {"game.toml": f'url = "{url}"\npicture = "a.png"', "a.png": png()}).succeed("build")
    assert f'property="og:image" content="{top}static/a-' in project.page("")
    assert f'href="{top or "/"}"' in (project.dist / "404.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("hud", "places"),
    [
        ("<div></div>\n</div>\n<div></div>", ["2:1"]),
        ("{% for n in range(3) %}\n<div></div>\n{% endfor %}\n  </DIV>", ["4:3"]),
        ("<section><div></section></div>", ["1:25"]),
        ("<p>a</span>", ["1:5"]),
        ("<ul><li>a<li>b</ul><b><i></b></i><div/></div><br><!-- </div> --><svg><path/></svg>", []),
    ],
)
def test_a_stray_end_tag_gets_a_warning(project, hud, places):
    output = project.game("one", {"hud.html": hud}).succeed("build")
    assert re.findall(r"hud\.html:(\d+:\d+): warning: </\w+> has no", output) == places
