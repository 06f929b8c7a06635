"""A text adventure whose rooms are JSON and whose parser is one match statement."""

import json
import string
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NotRequired, TypedDict, assert_never

LEVEL = r"""
{"start": "hall", "rooms": {
  "hall": {"text": "A draughty hall.", "exits": {"north": "library", "down": "cellar"}, "items": ["lamp"]},
  "library": {"text": "Books \u2014 \"thousands\".", "exits": {"south": "hall", "east": "vault"},
              "items": ["brass key", "scroll"], "on_enter": [{"say": "Dust falls.", "times": 2}, ["score", 5]]},
  "cellar": {"text": "Damp.", "exits": {"up": "hall"}, "dark": true, "items": ["coin", "coin"],
             "on_enter": [{"hurt": 2.5, "unless": "lamp", "by": "stairs"}, null]},
  "vault": {"text": "Gold!", "exits": {"west": "library"}, "lock": "brass key", "on_enter": [["score", 50], "win"]}}}
"""
SCRIPT = """look; d; take coin; u; Take the LAMP!; go down; take all; i; save; drop coin and lamp; look; load;
    i; up; n; go east; xyzzy; pick up brass key; use scroll on door; ; go sideways; take sword; e; look"""


class Direction(StrEnum):
    NORTH = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    UP = auto()
    DOWN = auto()


class Room(TypedDict):
    text: str
    exits: dict[str, str]
    items: NotRequired[list[str]]
    dark: NotRequired[bool]
    lock: NotRequired[str]
    on_enter: NotRequired[list[Any]]


@dataclass(frozen=True)
class Go:
    where: Direction


@dataclass(frozen=True)
class Move:
    things: tuple[str, ...]
    taking: bool = True


@dataclass(frozen=True)
class Meta:
    word: str


Command = Go | Move | Meta
SHORT = {direction[0]: direction for direction in Direction}
NO_PUNCTUATION = str.maketrans("", "", string.punctuation)


class Won(BaseException):
    pass


def parse(line: str) -> Command:
    match [word for word in line.translate(NO_PUNCTUATION).casefold().split() if word not in {"the", "a"}]:
        case [letter] if letter in SHORT:
            return Go(SHORT[letter])
        case ["go", name] | [("up" | "down") as name]:
            try:
                return Go(Direction(name))
            except ValueError as error:
                raise LookupError(f"no way {name!r}") from error
        case ["take", *words] | ["pick", "up", *words]:
            return Move(tuple(" ".join(words).split(" and ")))
        case ["drop", *words]:
            return Move(tuple(" ".join(words).split(" and ")), taking=False)
        case [("look" | "i" | "save" | "load") as word]:
            return Meta(word)
        case []:
            raise ValueError("silence")
        case [verb, *_]:
            raise NotImplementedError(verb)
    raise AssertionError


@dataclass
class Game:
    rooms: dict[str, Room]
    here: str
    bag: list[str] = field(default_factory=list)
    stats: dict[str, float] = field(default_factory=lambda: dict(health=10.0, score=0.0))
    saved: str = ""

    def trigger(self, event: Any) -> str:
        match event:
            case {"say": str(text), **rest}:
                return " ".join([text] * int(str(rest.get("times", 1))))
            case {"hurt": amount, "unless": item} if item not in self.bag:
                self.stats["health"] -= amount
                return "Ouch, the {by}! -{hurt}".format(**event)
            case [str() as stat, amount]:
                self.stats[stat] += amount
                return f"{stat} +{amount}"
            case "win":
                raise Won(self.stats)
            case None | _:
                return ""

    def perform(self, command: Command) -> str:
        room = self.rooms[self.here]
        match command:
            case Go(where) if where not in room["exits"]:
                return f"Nothing lies {where}."
            case Go(where=where):
                target = self.rooms[name := room["exits"][where]]
                if "lock" in target and target["lock"] not in self.bag:
                    return "Locked."
                self.here = name
                return " ".join(filter(None, [name.upper(), *map(self.trigger, target.get("on_enter", []))]))
            case Move() | Meta("look") if room.get("dark") and "lamp" not in self.bag + room.get("items", []):
                return "Too dark."
            case Move(things, taking):
                floor = room.setdefault("items", [])
                source, sink = (floor, self.bag) if taking else (self.bag, floor)
                for thing in source.copy() if things == ("all",) else things:
                    if thing not in source:
                        raise KeyError(thing)
                    sink.append(source.pop(source.index(thing)))
                return f"Carrying {len(self.bag)} thing{'s' * (len(self.bag) != 1)}."
            case Meta("save"):
                self.saved = json.dumps([self.here, self.bag, self.rooms], sort_keys=True, separators=(",", ":"))
                return self.saved
            case Meta("load"):
                self.here, self.bag, self.rooms = json.loads(self.saved)
                return json.dumps(self.rooms[self.here], indent=2)
            case Meta(word):
                return f"{room['text']} {[*room['exits']]}" if word == "look" else str(dict.fromkeys(self.bag, "✓"))
            case _:
                assert_never(command)


def run() -> str:
    level = json.loads(LEVEL)
    game = Game(level["rooms"], level["start"])
    log = []
    for line in map(str.strip, SCRIPT.split(";")):
        try:
            command = parse(line)
            log.append(f"> {command}\n{game.perform(command)}")
        except (LookupError, ValueError) as error:
            log.append(f"{type(error).__name__}: {error} {error.__cause__ is not None}")
        except Exception as error:
            log.append(repr(error))
        except Won:
            log.append("Won with {score:.0f} points, {health:.1f} health".format_map(game.stats))
            break
    else:
        log.append("Lost")
    return "\n".join(log)
