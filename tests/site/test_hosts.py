"""A published game in a real browser: behind nginx, in another site's iframe, and from disk."""

import base64
import contextlib
import json
import os
import shutil
import socket
import struct
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from gridbuild.server.static import StaticServer
from tests.support.manual import blocks
from tests.support.projects import Folder, png

MAIN = """from gridbuild.engine import Actions, Hud, Loop, Stage, Steps, load_model, load_text, start_sequence
from gridbuild.three import PerspectiveCamera, Scene


def load() -> Steps:
    model, words = load_model("models/sail.gltf"), load_text("mots d'été.txt")
    yield model
    yield words
    scene.add(model.result().scene)
    hud.set_text("loaded", f"{words.result()} {model.result().scene.children[0].name} <!--<script></script>")


scene, hud, actions = Scene(), Hud(), Actions({"down": ["ArrowDown"]})
actions.on_press("down", lambda: hud.set_text("key", "pressed"))
loop = Loop(actions)
start_sequence(loop, load())
Stage(scene, PerspectiveCamera()).run(loop)
"""
MODEL = {
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0, "name": "sail"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [
        {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 1}}}
    ],
    "textures": [{"source": 0}, {"source": 1}],
    "images": [{"uri": "../logo.png"}, {"uri": "data:image/png;base64," + base64.b64encode(png()).decode()}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, -5], "max": [1, 1, -5]}
    ],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"uri": "sail.bin", "byteLength": 36}],
}
FILES = {
    "main.py": MAIN,
    "hud.html": '<p data-hud="loaded"></p><p data-hud="key"></p><img src="assets/logo.png" alt="">',
    "hud.css": 'p { background: url(assets/logo.png); width: 123px } p::after { content: "</style>" }',
    "assets/logo.png": png(7, 7),
    "assets/mots d'été.txt": "été",
    "assets/models/sail.gltf": json.dumps(MODEL),
    "assets/models/sail.bin": struct.pack("<9f", 0, 0, -5, 1, 0, -5, 0, 1, -5),
}
# `user` counts only when the tests run as root, whose files the default user could not read.
NGINX = """daemon off; user root; pid nginx.pid; error_log stderr; events {}
http {
    types { text/html html; text/css css; application/javascript js; image/svg+xml svg; image/png png; }
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server { listen 127.0.0.1:%d; %s }
}
"""
PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("hosts") / "mes jeux é").game("boat", FILES)


@pytest.fixture
def page(gridbuild_browser):
    """A small page with no test driver, as a player has it. Anything that it reports fails the test."""
    with gridbuild_browser.new_context(viewport={"width": 400, "height": 300}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        yield page
    assert faults == []


def assert_plays(page, frame):
    loaded = frame.locator("[data-hud=loaded]")
    expect(loaded).to_have_text("été sail <!--<script></script>", timeout=PATIENCE_MS)
    assert loaded.bounding_box()["width"] == 123
    assert frame.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 7
    frame.locator("canvas").click()
    page.keyboard.press("ArrowDown")
    expect(frame.locator("[data-hud=key]")).to_have_text("pressed", timeout=PATIENCE_MS)


@contextlib.contextmanager
def nginx(root):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "install nginx, or leave this test out with -m 'not nginx'"
    [settings] = [text.replace("/var/www", f'"{root}"') for kind, _, text in blocks("publishing.md") if kind == "nginx"]
    # nginx takes over a socket that already listens, so there is no port to race for and no start to wait for.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        (root / "nginx.conf").write_text(NGINX % (port, settings), encoding="utf-8")
        command = [program, "-p", root, "-c", "nginx.conf", "-e", "stderr"]
        environment = {**os.environ, "NGINX": f"{listener.fileno()};"}
        server = subprocess.Popen(command, env=environment, pass_fds=[listener.fileno()])
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


@pytest.mark.nginx
def test_the_site_behind_nginx_under_a_sub_path(project, page, tmp_path):
    project.succeed("build", "--out", tmp_path / "arcade")
    responses = []
    page.on("response", lambda response: responses.append(response))
    with nginx(tmp_path) as origin:
        page.goto(f"{origin}/arcade")
        page.get_by_role("link", name="Boat").click()
        assert_plays(page, page)
        lost = page.request.get(f"{origin}/arcade/boat/no/such/model.glb")
        assert (lost.status, "Page not found" in lost.text()) == (404, True)
        other = page.context.browser.new_page()
        other.goto(f"{origin}/arcade/boat/no/such/page")
        other.locator(f"a[href='{origin}/arcade/index.html']").click()
        other.get_by_role("link", name="Boat").wait_for()
        other.close()
    assert all(one.url.removeprefix("blob:").startswith(f"{origin}/arcade") for one in responses)
    [script] = [one for one in responses if one.url.endswith(".js")]
    assert (script.headers["content-encoding"], "immutable" in script.headers["cache-control"]) == ("gzip", True)


def test_the_zip_in_an_iframe_of_another_origin(project, page, tmp_path):
    project.succeed("pack", "boat", "--out", tmp_path / "boat.zip")
    with zipfile.ZipFile(tmp_path / "boat.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with StaticServer(files, base="/html/1234/") as inner:
        outer = (
            f'<link rel="icon" href="data:,"><body style="height: 9000px"><iframe src="{inner.url}index.html"></iframe>'
        )
        with StaticServer({"index.html": outer.encode()}) as host:
            page.goto(host.url)
            assert_plays(page, page.frame_locator("iframe"))
            assert page.evaluate("scrollY") == 0


def test_the_single_file_from_disk(project, page, tmp_path):
    path = tmp_path / "mon jeu é.html"
    project.succeed("pack", "boat", "--out", path)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(path.as_uri())
    assert_plays(page, page)
    assert [url for url in requested if not url.startswith(("data:", "blob:"))] == [path.as_uri()]
    assert "Permission is hereby granted" in path.read_text(encoding="utf-8")
