"""Quests and cut scenes driven by an event bus, decorators and coroutines made of generators."""

import functools
import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Generator
from contextlib import ExitStack
from dataclasses import dataclass, field
from types import TracebackType
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
log: list[str] = []
calls = Counter[str]()
now = 0


@dataclass
class Event:
    cancelled: bool = field(default=False, kw_only=True, repr=False)


@dataclass
class Damage(Event):
    target: str
    amount: int


@dataclass
class Pickup(Event):
    item: str


E = TypeVar("E", bound=Event)
Script = Generator[int | type[Event], Any, R]


def say(*words: object, sep: str = " ") -> None:
    log.append(f"[{now:>3}] " + sep.join(map(str, words)))


def counted(function: Callable[P, R]) -> Callable[P, R]:
    @functools.wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        calls[function.__name__] += 1
        return function(*args, **kwargs)

    return wrapper


def cooldown(ticks: int) -> Callable[[Callable[Concatenate["Hero", P], None]], Callable[Concatenate["Hero", P], None]]:
    def decorate(method: Callable[Concatenate["Hero", P], None]) -> Callable[Concatenate["Hero", P], None]:
        ready = 0

        def guarded(self: "Hero", /, *args: P.args, **kwargs: P.kwargs) -> None:
            nonlocal ready
            if now < ready:
                return say(self.name, "must wait", args, kwargs)
            ready = now + ticks
            method(self, *args, **kwargs)

        return guarded

    return decorate


class Bus:
    def __init__(self) -> None:
        self.handlers: dict[type[Event], list[tuple[int, Callable[[Any], None]]]] = defaultdict(list)
        self.history: deque[Event] = deque(maxlen=3)

    def on(self, kind: type[E], priority: int = 0) -> Callable[[Callable[[E], None]], Callable[[E], None]]:
        def register(handler: Callable[[E], None]) -> Callable[[E], None]:
            self.handlers[kind].append((priority, handler))
            self.handlers[kind].sort(key=lambda pair: pair[0], reverse=True)
            return handler

        return register

    def off(self, kind: type[E], handler: Callable[[E], None]) -> None:
        self.handlers[kind] = [pair for pair in self.handlers[kind] if pair[1] != handler]

    @counted
    def emit(self, event: Event) -> bool:
        self.history.append(event)
        for kind in [kind for kind in self.handlers if isinstance(event, kind)]:
            for _, handler in tuple(self.handlers[kind]):
                handler(event)
                if event.cancelled:
                    return False
        return True


bus = Bus()


class Shield:
    def __enter__(self) -> "Shield":
        self.blocked = 0
        bus.on(Damage, priority=9)(self.block)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> bool:
        bus.off(Damage, self.block)
        say("shield down", self.blocked, kind and kind.__name__, sep=", ")
        return isinstance(error, TimeoutError)

    def block(self, event: Damage) -> None:
        self.blocked += event.amount
        event.cancelled = True


class Hero:
    name = "Ada"

    @cooldown(5)
    def strike(self, target: str, power: int = 1) -> None:
        say("landed" if bus.emit(Damage(target, amount=power * 3)) else "blocked")


@bus.on(Damage)
@counted
def announce(event: Damage) -> None:
    say(event, announce.__name__)


@dataclass(order=True)
class Task:
    due: int
    script: Script[object] = field(compare=False)


tasks: list[Task] = []


def resume(script: Script[object], value: object = None) -> None:
    try:
        wanted = script.send(value)
    except StopIteration as stop:
        say("finished with", stop.value)
        return
    if isinstance(wanted, int):
        heapq.heappush(tasks, Task(now + wanted, script))
        return

    @bus.on(wanted)
    def once(event: Event) -> None:
        bus.off(wanted, once)
        resume(script, event)


def collect(times: int) -> Script[list[str]]:
    items: list[str] = []
    while len(items) < times:
        items.append((yield Pickup).item)
    return items


def quest() -> Script[str]:
    found = yield from collect(2)
    with ExitStack() as stack:
        stack.callback(say, "ritual", "over", sep="-")
        stack.enter_context(Shield())
        yield 9
        raise TimeoutError
    return "+".join(found + (yield from collect(times=1)))


def rain() -> Script[None]:
    try:
        while True:
            yield 13
            say("thunder")
    finally:
        say("rain stops")


def run() -> str:
    global now
    hero, weather = Hero(), rain()
    timeline = {t: functools.partial(hero.strike, "troll", power=t // 4) for t in range(2, 40, 4)}
    for script in quest(), weather:
        resume(script)
    for now in range(40):
        while tasks and tasks[0].due <= now:
            resume(heapq.heappop(tasks).script)
        timeline.get(now, lambda: None)()
        if now % 7 == 3:
            bus.emit(event=Pickup(f"gem{now}"))
    weather.close()
    say(calls, bus.history, sep="\n")
    return "\n".join(log)
