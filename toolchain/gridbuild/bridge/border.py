"""Python's side of the conversation with Node, and of how values cross. node/border.mjs is the other side.

    ["call", released ids, realm, calls held back, {"js": 7}, "getX", [0]]    ->    ["return", released ids, lists, 1.5]

Either side answers a request with "return" or "raise", and may first make requests of its own. An object crosses as
its number: {"js": 7} or {"py": 3}. Each side counts how often it got a number, and gives them all back with the object.
"""

import base64
import enum
import math
import os
import threading
from collections import deque
from collections.abc import Callable, Hashable, ItemsView, KeysView, Sequence, ValuesView
from dataclasses import replace
from typing import Any, ClassVar

from gridbuild.bridge.calls import call_from_javascript, error_from_javascript, wanted_count
from gridbuild.bridge.foreign import UNDEFINED, Foreign, Handle, Wire
from gridbuild.bridge.loans import Loan, Loans
from gridbuild.bridge.process import Process
from gridbuild.bridge.realm import Realm
from gridbuild.bridge.services import Services
from gridbuild.bridge.shapes import ANY, FLOAT, Shape

__tracebackhide__ = True

_AS_THEY_ARE = frozenset([str, bool, int, type(None)])
_ROWS = (set, frozenset, range, deque, KeysView, ValuesView, ItemsView)
_SPELLINGS = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}
_LARGEST_WHOLE = 2**53
_MOST_LATER = 1000
_MAX_DEPTH = 3
_STARTING = threading.Lock()


class Border:
    # stubs.py sets these two: the class for one of kinds.mjs's kinds, and the variable that goes by an exported name.
    class_of: ClassVar[Callable[[str, Shape], type[Foreign]]]
    variable_of: ClassVar[Callable[[str], Foreign | None]]
    _running: ClassVar["Border | None"] = None

    def __init__(self) -> None:
        self.process = Process()
        # Rises whenever JavaScript may have run, and so may have changed an array.
        self.epoch = 0
        self.depth = 0
        # The objects whose `__init__` is waiting for JavaScript's constructor.
        self.unborn: list[Foreign] = []
        self._services = Services()
        self.lock = threading.RLock()
        self._kinds: dict[int, str] = {}
        self._handles: dict[int, Handle] = {}
        self._released: deque[Handle] = deque()
        self._loans = Loans()
        self._later: list[object] = []
        self._pinned: dict[int, dict[int, Foreign]] = {}

    @staticmethod
    def running() -> "Border":
        border = Border._running
        if border is None or border.process.ending:
            with _STARTING:
                if Border._running is border:
                    Border._running = Border()
            return Border.running()
        return border

    def ask(self, verb: str, *values: object, shape: Shape = ANY, missing: object = None) -> Any:
        """Have operations.mjs do something. `missing` is what `undefined` becomes."""
        with self.lock:
            realm = Realm.current
            self._services.realms[realm.number] = realm
            answer = self._exchange(verb, [self.encode(value) for value in values])
            while answer[0] != "return":
                if answer[0] == "raise":
                    raise error_from_javascript(*map(self.decode, answer[3:]))
                answer = self._exchange(*self._serve(answer[0], answer[3:]))
            return missing if answer[3] == UNDEFINED.form else self.decode(answer[3], shape)

    def send_later(self, owner: Foreign, name: str, given: Sequence[object]) -> None:
        """Call a method along with the next request. It must not be able to raise, or to call Python."""
        with self.lock:
            self._later.append([self._number_of(owner), name, *map(self.encode, given)])
            self.epoch += 1
            if len(self._later) >= _MOST_LATER:
                self.ask("value", None)

    def pin(self, thing: Foreign) -> None:
        """Keep an object that holds something of Python's, since JavaScript may hand it back at any time."""
        self._pinned.setdefault(Realm.current.number, {})[id(thing)] = thing

    def close(self, realm: Realm) -> None:
        if not self.process.ending:
            with realm.entered():
                self.ask("close")
        self._pinned.pop(realm.number, None)
        self._loans.end_all(realm)
        self._services.realms.pop(realm.number, None)

    def encode(self, value: Any, shape: Shape = ANY) -> object:
        kind = type(value)
        if kind is float:
            return value if math.isfinite(value) else {"number": _SPELLINGS[repr(value)]}
        if kind in _AS_THEY_ARE:
            return value
        if kind is Wire:
            return value.form
        if isinstance(value, Foreign):
            return {"js": self._number_of(value)}
        if hasattr(kind, "_to_javascript"):
            # One of the kit's vectors. Calling that method would cost an exchange of its own.
            made = kind._to_javascript.__annotations__["return"].__declared__.export
            return {"new": made, "given": [self.encode(part) for part in value]}
        if isinstance(value, list):
            return self._encode_list(value, shape)
        if isinstance(value, tuple):
            return {"tuple": [self.encode(item) for item in value]}
        if isinstance(value, _ROWS):
            return [self.encode(item) for item in value]
        if isinstance(value, dict):
            return {"dict": [[self.encode(key), self.encode(item)] for key, item in value.items()]}
        if isinstance(value, str | int | float):
            return self.encode(value.value if isinstance(value, enum.Enum) else _plain(value))
        if isinstance(value, bytes | bytearray):
            return {"bytes": base64.b64encode(value).decode()}
        if isinstance(value, BaseException):
            facts = {"name": kind.__name__, "message": str(value), "forPlayer": getattr(value, "_for_player", None)}
            return self._lend(value, "error") | facts | {"isExit": isinstance(value, SystemExit)}
        if isinstance(value, type) and issubclass(value, Foreign):
            return self.encode(value.__maker__())  # type: ignore[attr-defined]
        if callable(value):
            if shape.may_take_fewer and shape.takes:
                shape = replace(shape, takes=shape.takes[: wanted_count(value)])
            # Each reading of a method makes a new object, and `removeEventListener` needs the same function.
            identity = value if isinstance(value, Hashable) else id(value)
            return self._lend(value, "function", shape, (identity, shape.takes and len(shape.takes)))
        return self._lend(value, "object")

    def whole(self, value: object) -> Wire:
        """The value in a form that comes back as itself, whatever it is."""
        return Wire(self._lend(value, "object", key=("whole", id(value))))

    def decode(self, wire: Any, shape: Shape = ANY) -> Any:
        kind = type(wire)
        if kind is dict:
            value = self._decode_object(wire, shape)
        elif kind is list:
            value = tuple([self.decode(item, shape.item or ANY) for item in wire])
        elif kind is int and (shape.is_float or abs(wire) > _LARGEST_WHOLE):
            value = float(wire)
        else:
            value = wire
        if shape.only and type(value) not in shape.only:
            wanted = " or ".join("None" if each is type(None) else each.__name__ for each in shape.only)
            raise TypeError(f"expected {wanted} from JavaScript, as its stub says, but got {value!r}")
        return value

    def _decode_object(self, wire: dict[str, Any], shape: Shape) -> Any:
        if "js" not in wire:
            if "py" in wire:
                own = self._loans[wire["py"]].value
                # In a browser the floats of a shared list are bare numbers, and as `Any` a whole one reads as an int.
                is_unknown = "isList" in wire and (shape.item or ANY) is ANY and not shape.variable
                return self.ask("view", own) if is_unknown and _holds_floats(own) else own
            if "number" in wire:
                number = float(wire["number"])
                return number if number or shape.is_float else 0
            return int(wire["int"]) if "int" in wire else None
        kind = wire["kind"]
        if type(kind) is list:
            self._kinds[kind[0]] = kind[1]
            kind = kind[0]
        kind = self._kinds[kind]
        thing = self._adopt(wire, kind, shape)
        if shape.row is not None and kind == "array":
            row = shape.row
            return tuple(self.decode(item, row[at % len(row)]) for at, item in enumerate(wire["items"]))
        if "items" in wire or shape.arguments or shape.gives:
            thing.__arrive__(wire, shape)
        if (shape.value or shape.fields) and kind != "array":
            return self._copy_dict(thing, shape)
        variable = Border.variable_of(wire["name"]) if "name" in wire else None
        return thing if variable is None else variable

    def _adopt(self, wire: dict[str, Any], kind: str, shape: Shape) -> Foreign:
        handle = self._handles.get(wire["js"])
        thing = handle() if handle else None
        if handle is None or thing is None:
            made = Border.class_of(kind, shape)
            unborn = self.unborn[-1] if self.unborn and self.unborn[-1].__js__ is None else None
            # A constructor may call a method that Python overrides, and so hand over its object early.
            is_awaited = shape is NEWBORN or (type(unborn) is made and "\tpython:" in kind)
            thing = unborn if unborn is not None and is_awaited else made.__new__(made)
            handle = self._handles[wire["js"]] = Handle(thing, self._released.append)
            handle.border, handle.number, handle.count = self, wire["js"], 0
            thing.__dict__["__js__"] = handle
            if "\tpython:" in kind:
                self.pin(thing)
        elif kind == "record" and shape.classes and not isinstance(thing, made := Border.class_of(kind, shape)):
            object.__setattr__(thing, "__class__", made)
        handle.count += 1
        return thing

    def _copy_dict(self, table: Foreign, shape: Shape) -> dict[object, object]:
        pairs = self._raw("entries", table)
        if shape.fields is None:
            return {self.decode(key): self.decode(item, shape.value or ANY) for key, item in pairs}
        found = {key: self.decode(item, shape.fields.get(key, ANY)) for key, item in pairs}
        given = {key for key, item in pairs if item != UNDEFINED.form}
        return {key: found[key] for key in shape.fields if key in given}

    def _raw(self, verb: str, *values: object) -> Any:
        answer = self._exchange(verb, [self.encode(value) for value in values])
        if answer[0] != "return":
            raise TypeError("expected a plain object from JavaScript, as its stub says")
        return answer[3]

    def _number_of(self, thing: Foreign) -> int | str:
        if thing.__js__ is None:
            thing.__make__()
        handle = thing.__js__
        if type(handle) is Handle:
            if handle.border is not self:
                raise handle.border.process.loss()
            return handle.number
        return str(handle)

    def _encode_list(self, items: list[Any], shape: Shape) -> object:
        """A list is shared, unless an item needs converting."""
        if any(map(_is_converted, items)):
            return [self.encode(item) for item in items]
        wire = self._lend(items, "list", shape)
        loan = self._loans[wire["py"]]
        # A list may hold itself.
        if not loan.is_crossing:
            loan.is_crossing, loan.sent = True, list(items)
            try:
                wire["items"] = [self.encode(item) for item in items]
            finally:
                loan.is_crossing = False
        return wire

    def _lend(self, value: object, role: str, shape: Shape = ANY, key: Hashable = None) -> dict[str, Any]:
        with self.lock:
            return {"py": self._loans.lend(value, shape, key).number, "as": role}

    def _exchange(self, verb: str, values: list[object]) -> list[Any]:
        released = []
        while self._released:
            handle = self._released.popleft()
            released += [handle.number, handle.count]
            if self._handles.get(handle.number) is handle:
                del self._handles[handle.number]
        later, self._later = self._later, []
        answer = self.process.exchange([verb, released, Realm.current.number, later, *values])
        if verb != "items":
            self.epoch += 1
        for at in range(0, len(answer[1]), 2):
            self._loans.give_back(*answer[1][at : at + 2])
        for wire, items in answer[2]:
            self._write_back(self._loans[wire["py"]], items)
        return answer

    def _write_back(self, loan: Loan, items: list[Any]) -> None:
        shape = FLOAT if any(type(item) is float for item in loan.value) else loan.shape.item or ANY
        loan.value[:] = loan.sent = [self._decode_own(item, shape) for item in items]

    def _decode_own(self, wire: Any, shape: Shape = ANY) -> Any:
        """For a place of Python's, where a list of Python's is itself."""
        return self._loans[wire["py"]].value if type(wire) is dict and "py" in wire else self.decode(wire, shape)

    def _serve(self, verb: str, wires: list[Any]) -> tuple[str, list[object]]:
        """What to answer to a request of JavaScript's."""
        self.depth += 1
        try:
            if verb == "items":
                loan = self._loans[wires[0]["py"]]
                if loan.is_unchanged:
                    return "same", [None]
                loan.sent = list(loan.value)
                return "same", [[self.encode(item) for item in loan.value]]
            return "return", [self.encode(self._carry_out(verb, wires))]
        except BaseException as error:
            if self.process.ending:
                raise
            return "raise", [self.encode(error)]
        finally:
            self.depth -= 1

    def _carry_out(self, verb: str, wires: list[Any]) -> object:
        if verb == "call":
            loan = self._loans[wires[0]["py"]]
            outer, Realm.current = Realm.current, loan.realm
            try:
                return self._call(loan.value, wires[1], loan.shape.takes, is_exact=True)
            finally:
                Realm.current = outer
        if verb == "method":
            owner, name = self.decode(wires[0]), wires[1]
            return self._call(getattr(owner, name), wires[2], type(owner).__takes__(name), is_exact=False)
        return getattr(self._services, verb)(*map(self._decode_own, wires))

    def _call(self, target: Any, wires: list[Any], takes: tuple[Shape, ...] | None, *, is_exact: bool) -> object:
        """A callback gets exactly the arguments that its stub declares. A method keeps its defaults."""
        while wires and wires[-1] == UNDEFINED.form:
            wires.pop()
        shapes = [*(takes or ()), *[ANY] * len(wires)]
        given = [self.decode(wire, shape) for wire, shape in zip(wires, shapes, strict=False)]
        if takes is not None and is_exact:
            given = (given + [None] * len(takes))[: len(takes)]
            # One that takes fewer has come by `Any`, and a browser drops the rest. Inspecting it costs time.
            if not hasattr(target, "__code__") or target.__code__.co_argcount - hasattr(target, "__self__") >= len(
                given
            ):
                return target(*given)
        return call_from_javascript(target, given)


# The shape of what a constructor returns.
NEWBORN = Shape()


def _plain(value: str | float) -> object:
    return str.__str__(value) if isinstance(value, str) else int(value) if isinstance(value, int) else float(value)


def _holds_floats(items: Any, depth: int = 0) -> bool:
    rows = (item for item in items if type(item) is list and depth < _MAX_DEPTH)
    return float in map(type, items) or any(_holds_floats(row, depth + 1) for row in rows)


def _is_converted(item: object) -> bool:
    if type(item) is float or type(item) in _AS_THEY_ARE or isinstance(item, Foreign):
        return False
    if hasattr(type(item), "_to_javascript"):
        return True
    return isinstance(item, (dict, str, int, *_ROWS)) or (isinstance(item, tuple) and any(map(_is_converted, item)))


def _forget_node() -> None:
    if Border._running:
        Border._running.process.ending = "it belongs to the process that this one was forked from"


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_node)
