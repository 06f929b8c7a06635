"""What Chromium's debugger shows of a game under `gridbuild serve --watch`."""

from dataclasses import dataclass

import pytest

from gridbuild.support.sourcemaps import SourceMap
from tests.support.dev_games import add_game
from tests.support.serving import Served

RULES = """\
LAPS = 3
SPEED = 10
NAME = "oval"
score = 0


class Car:
    def __init__(self) -> None:
        self.wheels = 6


def award(points: int) -> None:
    global score
    score += points
    breakpoint()  # rules
"""

MAIN = """\
from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple

from gridbuild.engine import Hud
from gridbuild.three import Group

from . import rules
from .rules import LAPS, NAME as TRACK, award

SPEED = 2.5
UNUSED = "never read"


def never_called(x: int) -> int:
    return x * 2


class Way(Enum):
    UP = 1


class Cell(NamedTuple):
    x: int


class Crash(Exception):
    pass


class Rig(Group):
    pass


@dataclass
class Wheel:
    size: int

    class Nut:
        pass


def logged(method):
    return lambda owner: method(owner)


class Car:
    def __init__(self, fuel: int) -> None:
        self.fuel = fuel
        breakpoint()  # constructor

    def drive(self, score: int) -> float:
        self.fuel -= 1
        breakpoint()  # method
        return SPEED * LAPS + score

    @property
    def range(self) -> int:
        breakpoint()  # property
        return 1

    @classmethod
    def make(cls) -> None:
        breakpoint()  # classmethod

    def later(self) -> Callable[[], None]:
        def inner() -> None:
            breakpoint()  # closure

        return inner

    @logged
    def wrapped(self):
        return lambda: breakpoint()  # decorated

    def each(self) -> None:
        [breakpoint() for _ in range(1)]  # comprehension

    def laps(self):
        breakpoint()  # generator
        yield 1

    def plain(self) -> int:
        return self.fuel  # plain


class Truck(Car):
    def __init__(self) -> None:
        super().__init__(40)
        breakpoint()  # subclass


def expressions(count: int, spare: str) -> None:
    count > 5 and breakpoint()  # never
    count > 1 and breakpoint()  # and
    count > 5 or breakpoint()  # or
    breakpoint() if count else None  # conditional
    stop = lambda step: breakpoint()  # lambda
    stop(4)
    print(
        "within",
        breakpoint(),  # argument
    )


award(7)
car = Truck()
result = car.drive(1) + car.range
Truck.make()
car.later()()
car.wrapped()()
car.each()
list(car.laps())
expressions(2, "kept")
hud = Hud()
things = [car, rules.Car(), Way.UP, Cell(1), Crash(), Rig(), Wheel(1), Wheel.Nut(), hud]
breakpoint()  # module
car.plain()
hud.set_text("word", f"{result} {rules.score}")
"""

FILES = {"main.py": MAIN, "rules.py": RULES}
# An import in a function makes every module start by a call.
LATE = {"main.py": f"{MAIN}\n\ndef late() -> None:\n    from . import extra\n\n\nlate()\n", "extra.py": ""}
IN_METHODS = ["constructor", "subclass", "method", "property", "closure", "decorated", "comprehension", "generator"]
ASKED = [
    *("self", "self.fuel", "cls.__name__", "score", "count", "spare", "step", "SPEED", "LAPS", "TRACK", "UNUSED"),
    *("never_called(4)", "self instanceof Car", "rules.SPEED", "rules.score", "hud instanceof Hud"),
    *(f"things[{at}]" for at in range(9)),
]


@dataclass
class Stop:
    function: str
    # The value of each of ASKED that has one. For an object, its label.
    values: dict
    # The names in the Scope panel, short of the whole bundle's and the page's.
    names: set


class Session:
    """Notes what is to be seen at each pause, under the comment that ends the Python line, and goes on."""

    def __init__(self, page):
        self.page, self.stops = page, {}
        self._scripts, self._pauses = {}, []
        self._send = (devtools := page.context.new_cdp_session(page)).send
        devtools.on("Debugger.scriptParsed", lambda script: self._scripts.update({script["scriptId"]: script}))
        devtools.on("Debugger.paused", lambda pause: self._pauses.append(pause["callFrames"][0]))
        self._send("Debugger.enable")

    def run(self, url):
        self.page.goto(url, wait_until="commit")
        while "module" not in self.stops:
            self._note(self._next_pause())
            if "module" in self.stops:
                self._break_at("plain")
            self._send("Debugger.resume")
        self._note(self._next_pause())
        self._send("Debugger.resume")

    def _next_pause(self):
        for _ in range(6000):
            if self._pauses:
                return self._pauses.pop()
            self.page.wait_for_timeout(10)
        raise AssertionError(f"no pause after {list(self.stops)}")

    def _mark(self, line, column):
        origin = self._map.find(line + 1, column + 1)
        return origin and origin.text.split("\n")[origin.line - 1].partition("  # ")[2]

    def _break_at(self, mark):
        line = next(line for line in range(self._script["endLine"]) if self._mark(line, 200) == mark)
        self._send("Debugger.setBreakpoint", {"location": {"scriptId": self._script["scriptId"], "lineNumber": line}})

    def _note(self, frame):
        if not self.stops:
            self._script = script = self._scripts[frame["location"]["scriptId"]]
            address = f"{script['url'].rpartition('/')[0]}/{script['sourceMapURL']}"
            self._map = SourceMap(self.page.request.get(address).text())
        values = {}
        for expression in ASKED:
            question = {"callFrameId": frame["callFrameId"], "expression": expression}
            if "exceptionDetails" not in (answer := self._send("Debugger.evaluateOnCallFrame", question)):
                values[expression] = answer["result"].get("className") or answer["result"].get("value")
        names = {
            each["name"]
            for scope in frame["scopeChain"]
            if scope["type"] not in ("module", "global")
            for each in self._send("Runtime.getProperties", {"objectId": scope["object"]["objectId"]})["result"]
        }
        mark = self._mark(frame["location"]["lineNumber"], frame["location"]["columnNumber"])
        self.stops[mark] = Stop(frame["functionName"], values, names)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("debugged")
    add_game(root, "usual", FILES)
    add_game(root, "late", FILES | LATE)
    with Served(root, "--watch") as server:
        yield server


@pytest.fixture(scope="module", params=["usual", "late"])
def session(request, server, gridbuild_browser):
    if gridbuild_browser.browser_type.name != "chromium":
        pytest.skip("only Chromium has this protocol")
    context = gridbuild_browser.new_context()
    session = Session(context.new_page())
    session.run(f"{server.url}{request.param}/")
    yield session
    context.close()


def test_each_breakpoint_that_runs_stops_on_its_line(session, server):
    assert list(session.stops) == [
        *("rules", "constructor", "subclass", "method", "property", "classmethod", "closure", "decorated"),
        *("comprehension", "generator", "and", "or", "conditional", "lambda", "argument", "module", "plain"),
    ]
    session.page.locator("[data-hud=word]:text-is('9.5 7')").wait_for()
    assert "warning" not in server.text


def test_an_expression_stops_in_the_frame_that_has_it(session):
    marks = ("method", "and", "or", "conditional", "lambda")
    assert [session.stops[mark].function for mark in marks] == ["drive", *["expressions"] * 3, ""]
    assert session.stops["lambda"].values["step"] == 4
    for mark in ("and", "argument"):
        assert session.stops[mark].values.items() >= {"count": 2, "spare": "kept"}.items()


@pytest.mark.parametrize("mark", [*IN_METHODS, "plain"])
def test_self_can_be_read(session, mark):
    stop = session.stops[mark]
    assert "self" in stop.names
    fuel = 40 if mark in ("constructor", "subclass") else 39
    assert stop.values.items() >= {"self": "Truck", "self.fuel": fuel, "self instanceof Car": True}.items()


def test_cls_can_be_read(session):
    assert session.stops["classmethod"].values["cls.__name__"] == "Truck"


@pytest.mark.parametrize("mark", ["method", "closure", "lambda", "module", "plain"])
def test_the_modules_names_can_be_read(session, mark):
    stop = session.stops[mark]
    assert stop.names >= {"SPEED", "UNUSED", "LAPS", "TRACK", "Car", "never_called", "award", "rules"}
    wanted = {"SPEED": 2.5, "UNUSED": "never read", "LAPS": 3, "TRACK": "oval", "never_called(4)": 8}
    assert stop.values.items() >= (wanted | {"rules.SPEED": 10, "rules.score": 7}).items()


def test_names_that_other_modules_have_too_are_each_ones_own(session):
    assert session.stops["rules"].values.items() >= {"SPEED": 10, "score": 7}.items()
    assert "UNUSED" not in session.stops["rules"].values
    assert session.stops["method"].values["score"] == 1


def test_instances_show_their_python_class(session):
    values = session.stops["module"].values
    labels = [values[f"things[{at}]"] for at in range(9)]
    assert labels == ["Truck", "Car", "Way", "Cell", "Crash", "Rig", "Wheel", "Nut", "Hud"]
    assert values["hud instanceof Hud"] is True
