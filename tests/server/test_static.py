import http.client

import pytest

from gridbuild.server.hosts import is_known_host
from gridbuild.server.static import StaticServer
from gridbuild.support.diagnostics import GridbuildError

FILES = {"index.html": b"home", "my game/index.html": b"game", "my game/sound.ogg": b"0123456789"}


def fetch(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    try:
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.read(), response.headers
    finally:
        connection.close()


@pytest.fixture
def folder(tmp_path):
    for name, body in FILES.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(body)
    (tmp_path / "outside.txt").write_text("private")
    (tmp_path / "site" / ".record").write_text("private")
    return tmp_path / "site"


@pytest.fixture(params=["folder", "memory"])
def server(request, folder):
    with StaticServer(folder if request.param == "folder" else FILES, base="/a/b") as server:
        yield server


def test_serves_pages_under_the_base(server):
    assert server.url == f"http://127.0.0.1:{server.port}/a/b/"
    assert fetch(server, "/a/b/")[:2] == (200, b"home")
    assert fetch(server, "/a/b/my%20game/?stats")[:2] == (200, b"game")
    assert fetch(server, "/a/b/my%20game/", "HEAD")[:2] == (200, b"")


def test_a_folder_redirects_to_its_slash(server):
    assert fetch(server, "/a/b/my%20game?stats")[2]["Location"] == "/a/b/my%20game/?stats"
    assert fetch(server, "/a/b")[2]["Location"] == "/a/b/"


def test_paths_outside_the_site_are_not_found(server, folder):
    outside = ["../outside.txt", "%2e%2e/outside.txt", "..%5coutside.txt", str(folder.parent / "outside.txt")]
    for name in [*outside, ".record", "missing", "a%00", "x" * 5000]:
        assert fetch(server, f"/a/b/{name}")[0] == 404, name
    assert fetch(server, "/index.html")[0] == 404


def test_a_link_out_of_the_folder_is_not_followed(folder):
    (folder / "link.txt").symlink_to(folder.parent / "outside.txt")
    with StaticServer(folder) as server:
        assert fetch(server, "/link.txt")[0] == 404


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("a.js", "text/javascript; charset=utf-8"),
        ("a.GLB", "model/gltf-binary"),
        ("a.gltf", "model/gltf+json"),
        ("a.wasm", "application/wasm"),
        ("a.ogg", "audio/ogg"),
        ("a.unheard", "application/octet-stream"),
    ],
)
def test_content_types(name, expected):
    with StaticServer({name: b""}) as server:
        assert fetch(server, f"/{name}")[2]["Content-Type"] == expected


def test_a_changed_file_is_never_served_stale():
    files = {"a.txt": b"one"}
    with StaticServer(files) as server:
        headers = fetch(server, "/a.txt")[2]
        assert headers["Cache-Control"] == "no-cache"
        assert fetch(server, "/a.txt", If_None_Match=headers["ETag"])[0] == 304
        files["a.txt"] = b"two"
        assert fetch(server, "/a.txt", If_None_Match=headers["ETag"])[:2] == (200, b"two")


def test_byte_ranges(server):
    for wanted, status, body in [("2-4", 206, b"234"), ("8-", 206, b"89"), ("-3", 206, b"789"), ("10-", 416, b"")]:
        assert fetch(server, "/a/b/my%20game/sound.ogg", Range=f"bytes={wanted}")[:2] == (status, body)


def test_an_unknown_host_is_refused(server):
    assert fetch(server, "/a/b/", Host=f"localhost:{server.port}")[0] == 200
    assert fetch(server, "/a/b/", Host=f"other.invalid:{server.port}")[0] == 403


@pytest.mark.parametrize(
    ("header", "bound_to", "known"),
    [
        ("[::1]:8000", "127.0.0.1", True),
        ("192.0.2.7:8000", "127.0.0.1", False),
        ("192.0.2.7:8000", "0.0.0.0", True),
        ("other.invalid", "0.0.0.0", False),
        ("localhost.other.invalid", "127.0.0.1", False),
        ("other.invalid@localhost", "127.0.0.1", False),
        ("localhost:port", "127.0.0.1", False),
        ("", "127.0.0.1", False),
    ],
)
def test_known_hosts(header, bound_to, known):
    assert is_known_host(header, bound_to=bound_to, reached_at="127.0.0.1") == known


def test_a_busy_port_gets_a_message(server):
    with pytest.raises(GridbuildError, match=f"port {server.port} is already in use"):
        StaticServer({}, port=server.port)
