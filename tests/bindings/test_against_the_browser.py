"""The stubs of `gridbuild.dom`, against Chromium and under CPython."""

import ast
import socket
import threading
import time
from pathlib import Path

import wsproto
from wsproto import events

import gridbuild.dom
from tests.support.small_games import write_game

# Some members are on the object itself, and not on its class.
MISSING = """(members) => {
  const { body } = document;
  const samples = { Window: window, Location: location, CSSStyleDeclaration: body.style, Element: body };
  Object.assign(samples, { Event: new Event(""), DOMException: new DOMException() });
  return members.filter(([owner, name]) => {
    const kind = globalThis[owner];
    return !kind || !(name in kind.prototype || name in kind || name in (samples[owner] ?? {}));
  }).map((each) => each.join("."));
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
            if (
                isinstance(node, ast.ClassDef)
                and not node.decorator_list
                and "Protocol" not in map(ast.unparse, node.bases)
            ):
                for member in node.body:
                    name = member.target.id if isinstance(member, ast.AnnAssign) else getattr(member, "name", "_")
                    if not name.startswith("_"):
                        yield node.name, name.removesuffix("_")


def test_every_member_exists_and_options_cross(open_game, tmp_path):
    write_game(tmp_path, "page", GAME, imports=IMPORTS, files={"assets/scores.json": '{"Ada": 3}'})
    page = open_game("page", size=(200, 200), project=tmp_path).page
    members = list(declared_members())
    assert len(members) > 2500
    # lib.dom has what any two browsers have, and what only a touch screen brings.
    missing = [name for name in page.evaluate(MISSING, members) if ".ontouch" not in name]
    assert len(missing) < 25, missing
    assert page.locator("body[data-got]").get_attribute("data-got") == "200 {'Ada': 3}"
    assert page.evaluate("getComputedStyle(document.body).opacity") == "0.5"


NATURAL = """
seen = []
field, sheet = document.getElementById("name"), document.createElement("canvas").getContext("2d")


def paint() -> str | CanvasGradient:
    return sheet.fillStyle


def typed(event):
    seen.append(event.target.value.upper())
    seen.append(event.currentTarget.dataset.kind)
    try:
        event.target.naturalWidth
    except AttributeError:
        seen.append("no image")


def lost(event: CloseEvent) -> None:
    seen.append((event.code, socket.readyState == WebSocket.CLOSED))
    document.body.dataset.closed = "yes"


def frame(time=-1.0):
    seen.append(time >= 0)


field.addEventListener("input", typed)
field.value = "ada"
field.dispatchEvent(Event("input", bubbles=True))
button = document.querySelector("#go")
button.onclick = lambda event: seen.append(event.type)
button.click()
button.disabled = True
rows = document.querySelectorAll("li")
seen += [len(rows), rows[-1].textContent, [row.textContent for row in rows], bool(document.querySelectorAll("b"))]
seen += ["big" in button.classList, bool(document.querySelector("select")), button.disabled, paint()]
localStorage.setItem("best", "12")
seen += [localStorage.getItem("best"), localStorage.getItem("none"), URL("https://example.com/a?b=1").searchParams.get("b")]
seen += [isinstance(Image(), HTMLImageElement), list(TextEncoder().encode("é")), btoa("hi"), document.fullscreenElement]
seen += [hasattr(navigator, "vibrate"), navigator.clipboard is not None]
requestAnimationFrame(frame)
socket = WebSocket(ADDRESS)
socket.onopen = lambda event: socket.send("ping")
socket.addEventListener("message", lambda event: seen.append(event.data))
socket.addEventListener("close", lost)
expose("seen", lambda: " | ".join([f"{each}" for each in seen]))
"""
NAMES = (
    "URL, CanvasGradient, CloseEvent, Event, HTMLImageElement, Image, TextEncoder, WebSocket, btoa, document, "
    "localStorage, navigator, requestAnimationFrame"
)
HUD = '<input id="name" data-kind="hero"><button id="go" class="big"></button><ul><li>a<li>b</ul><select></select>'


def answer_once(listener):
    """Serves one WebSocket: sends its first message back in capitals, and closes it."""
    with listener.accept()[0] as link:
        connection = wsproto.WSConnection(wsproto.ConnectionType.SERVER)
        while data := link.recv(4096):
            connection.receive_data(data)
            for event in connection.events():
                if isinstance(event, events.Request):
                    link.sendall(connection.send(events.AcceptConnection()))
                elif isinstance(event, events.TextMessage):
                    link.sendall(connection.send(events.TextMessage(event.data.upper())))
                    link.sendall(connection.send(events.CloseConnection(4000)))
                elif isinstance(event, events.CloseConnection):
                    return


def test_code_as_people_write_it(open_game, tmp_path):
    expected = [
        "ADA",
        "hero",
        "no image",
        "click",
        "2",
        "b",
        "['a', 'b']",
        "False",
        "True",
        "True",
        "True",
        "#000000",
        "12",
        "None",
        "1",
        "True",
        "[195, 169]",
        "aGk=",
        "None",
        "True",
        "True",
    ]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer_once, args=[listener], daemon=True).start()
        address = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        files = {"hud.html": HUD, "game.toml": f'connect = ["{address}"]'}
        imports = f"from gridbuild.dom import {NAMES}\nADDRESS = {address!r}"
        write_game(tmp_path, "natural", NATURAL, imports=imports, files=files)
        # Under CPython nothing reaches a network.
        for runtime, later in {"browser": ["PING", "(4000, True)"], "cpython": ["(1006, True)"]}.items():
            game = open_game("natural", size=(200, 200), project=tmp_path, runtime=runtime)
            game.advance(0.1)
            if runtime == "browser":
                game.page.wait_for_selector("body[data-closed]", state="attached")
            # The animation frame comes by the real clock, which a game's tenth of a second can outrun.
            deadline = time.monotonic() + 10
            while len(seen := game.read("seen").split(" | ")) <= len(expected + later) and time.monotonic() < deadline:
                game.advance(0.1)
            assert seen[: len(expected)] == expected
            assert sorted(seen[len(expected) :]) == sorted(["True", *later])
