"""An object of JavaScript's as Python sees it: its attributes, its methods, and subclasses written in Python."""

import types
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Protocol

from gridbuild.bridge.border import NEWBORN, Border
from gridbuild.bridge.foreign import UNDEFINED, Foreign, Wire
from gridbuild.bridge.realm import Realm
from gridbuild.bridge.shapes import ANY, UNDECLARED, Shape, Signature
from gridbuild.support.javascript_names import FLAG, foreign

__tracebackhide__ = True

MISSING = object()


class Member(Protocol):
    """What a stub says of one name in a class."""

    @property
    def shape(self) -> Shape: ...
    @property
    def signatures(self) -> Sequence[Signature]: ...
    @property
    def is_static(self) -> bool: ...


@dataclass(frozen=True)
class Declaration:
    """What a stub says of a class. `members` has those of its bases too."""

    # Such as "three:Mesh". It is empty if JavaScript has no such class, as for a protocol.
    export: str
    members: Mapping[str, Member]
    arguments: Mapping[str, Shape]


def export(name: str) -> Wire:
    return Wire({"js": name})


def arrange(
    signatures: Sequence[Signature], given: Sequence[object], named: Mapping[str, object], owner: object = None
) -> tuple[Wire, Shape]:
    """The arguments as JavaScript takes them, and the shape of the result."""
    encode = Border.running().encode
    signature = signatures[0] if len(signatures) == 1 and not named else _choose(signatures, given, named)
    slots = signature.slots
    if owner is not None and (arguments := type_arguments(owner)):
        slots = tuple((name, filled(shape, arguments)) for name, shape in slots)
    passed = [
        encode(value, slots[at][1] if at < len(slots) else signature.rest or ANY) for at, value in enumerate(given)
    ]
    if named:
        passed += [UNDEFINED.form] * (len(slots) - len(passed))
        options = {foreign(name): encode(value, signature.options.get(name, ANY)) for name, value in named.items()}
        for at, (name, shape) in enumerate(slots):
            if name in named:
                passed[at] = encode(named[name], shape)
                del options[foreign(name)]
        passed += [{"dict": list(options.items())}] if options else []
    return Wire(passed), signature.result if owner is None else filled(signature.result, arguments)


def _choose(signatures: Sequence[Signature], given: Sequence[object], named: Mapping[str, object]) -> Signature:
    nearest = None
    for each in signatures:
        known = {*each.options, *(name for name, _ in each.slots[len(given) :])}
        if (len(given) <= len(each.slots) or each.rest) and (each.takes_any_option or known.issuperset(named)):
            is_whole = all(name in named for name, _ in each.slots[len(given) : each.required])
            if is_whole and all(test(value) for test, value in zip(each.tests, given, strict=False)):
                return each
            nearest = nearest or each
    if named and not nearest:
        raise TypeError(f"JavaScript's function does not take these arguments together with {', '.join(named)}")
    return nearest or signatures[0]


def type_arguments(owner: Any) -> Mapping[str, Shape]:
    found: Mapping[str, Shape] = owner.__dict__.get("__arguments__") or owner.__declared__.arguments
    return found


def filled(shape: Shape, arguments: Mapping[str, Shape]) -> Shape:
    if shape.variable:
        return arguments.get(shape.variable, ANY)
    if shape.takes and arguments:
        return replace(shape, takes=tuple(filled(each, arguments) for each in shape.takes))
    return shape


def call_method(owner: Any, name: str, /, *given: object, **named: object) -> Any:
    member = owner.__declared__.members.get(name)
    passed, result = arrange(member.signatures if member else (UNDECLARED,), given, named, owner)
    return Border.running().ask("call", owner, foreign(name), passed, shape=result)


class JsClass(type(Protocol)):  # type: ignore[misc]
    """It derives from the metaclass of protocols and ABCs, so that a subclass can mix those in."""

    __declared__: Declaration
    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__

    def __getattr__(cls, name: str) -> Any:
        member = cls.__declared__.members.get(name)
        if member is None or not member.is_static:
            raise AttributeError(f"type object {cls.__name__!r} has no attribute {name!r}")
        if member.signatures:
            return partial(_call_static, cls.__declared__.export, name, member.signatures)
        return Border.running().ask("get", export(cls.__declared__.export), foreign(name), shape=member.shape)

    def __setattr__(cls, name: str, value: object) -> None:
        member = cls.__declared__.members.get(name)
        if member and member.is_static and "__declared__" in vars(cls):
            Border.running().ask("set", export(cls.__declared__.export), foreign(name), value)
        else:
            super().__setattr__(name, value)


def _call_static(owner: str, name: str, signatures: Sequence[Signature], /, *given: object, **named: object) -> Any:
    passed, result = arrange(signatures, given, named)
    return Border.running().ask("call", export(owner), foreign(name), passed, shape=result)


class _Default:
    """A subclass's value for a name that JavaScript's object has too. The object's own wins, as it does in a game."""

    def __init__(self, name: str, value: object) -> None:
        self._name, self._value = name, value

    def __get__(self, thing: "JsObject | None", owner: type) -> object:
        return self._value if thing is None else thing.__getattr__(self._name)


class JsObject(Foreign, metaclass=JsClass):
    __declared__: ClassVar[Declaration] = Declaration("", {}, {})
    # Python's subclasses by their `id`, and for one of them the class that JavaScript has made in each realm.
    __written__: ClassVar[weakref.WeakValueDictionary[int, type]] = weakref.WeakValueDictionary()
    __makers__: ClassVar["weakref.WeakKeyDictionary[Realm, Any]"]

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        if "__declared__" in vars(cls) or not cls.__declared__.export:
            return
        cls.__makers__ = weakref.WeakKeyDictionary()
        JsObject.__written__[id(cls)] = cls
        for name, value in list(vars(cls).items()):
            member = cls.__declared__.members.get(name)
            if member and not (member.signatures or member.is_static or hasattr(value, "__get__")):
                setattr(cls, name, _Default(name, value))

    def __class_getitem__(cls, arguments: object) -> types.GenericAlias:
        return types.GenericAlias(cls, arguments)

    def __init__(self, /, *given: object, **named: object) -> None:
        border, member = Border.running(), self.__declared__.members.get("__init__")
        maker = type(self).__maker__()
        passed, _ = arrange(member.signatures if member else (UNDECLARED,), given, named)
        with border.lock:
            border.unborn.append(self)
            try:
                border.ask("new", maker, passed, shape=NEWBORN)
            finally:
                border.unborn.pop()
        for name in [name for name in self.__dict__ if not name.startswith("__")]:
            border.ask("addAttribute", self, name)

    def __make__(self) -> None:
        JsObject.__init__(self)

    @classmethod
    def __maker__(cls) -> object:
        """JavaScript's class."""
        if not cls.__declared__.export:
            raise TypeError(f"{cls.__name__} only describes objects, and JavaScript has no class to make one")
        base = export(cls.__declared__.export)
        if "__declared__" in vars(cls):
            return base
        border, maker = Border.running(), cls.__makers__.get(Realm.current)
        if maker is None or maker.__js__.border is not border:
            written = [each for each in reversed(cls.__mro__) if _is_written_in_python(each)]
            own = {name: value for each in written for name, value in vars(each).items() if name[0] != "_"}
            own |= {
                name: getattr(cls, name)
                for name in cls.__declared__.members
                if name[0] == "_" != name[1:2] and hasattr(cls, name)
            }
            methods = [name for name, value in own.items() if isinstance(value, types.FunctionType)]
            others = [name for name, value in own.items() if name not in methods and not isinstance(value, _Default)]
            maker = border.ask("subclass", base, id(cls), tuple(methods), tuple(others))
            cls.__makers__[Realm.current] = maker
            Realm.current.has_overrides |= not cls.__declared__.members.keys().isdisjoint([*methods, *others])
        return maker

    @classmethod
    def __takes__(cls, name: str) -> tuple[Shape, ...] | None:
        member = cls.__declared__.members.get(name)
        return tuple(shape for _, shape in member.signatures[0].slots) if member and member.signatures else None

    def __arrive__(self, wire: dict[str, Any], shape: Shape) -> None:
        if shape.arguments and not self.__declared__.arguments:
            self.__dict__["__arguments__"] = shape.arguments

    def __getattr__(self, name: str) -> Any:
        member = self.__declared__.members.get(name)
        value = MISSING
        if not self.__is_probe__(name) and (member or self.__js__ is not None):
            shape = filled(member.shape, type_arguments(self)) if member else ANY
            missing = None if member else MISSING
            value = Border.running().ask("get", self, foreign(name), shape=shape, missing=missing)
        if value is MISSING:
            return self.__missing_attribute__(name)
        return value.bound_to(self) if type(value) is JsFunction else value

    def __is_probe__(self, name: str) -> bool:
        """Tools ask every global for private names, which must not start Node."""
        return name.startswith("__") or (name.startswith("_") and isinstance(self.__js__, str))

    def __missing_attribute__(self, name: str) -> Any:
        if FLAG.fullmatch(name):
            return False
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}", name=name)

    def __setattr__(self, name: str, value: object) -> None:
        member = self.__declared__.members.get(name)
        found = MISSING if member and member.is_static else getattr(type(self), name, MISSING)
        if (name in self.__dict__ and not member) or name.startswith("__") or hasattr(found, "__set__"):
            object.__setattr__(self, name, value)
        elif member or (self.__js__ is not None and found is MISSING and self.__has__(name)):
            self.__store__(name, value, member)
        else:
            # As `mesh.speed = 2`. It stays in Python, and JavaScript can reach it there.
            object.__setattr__(self, name, value)
            if self.__js__ is not None:
                Border.running().pin(self)
                Border.running().ask("addAttribute", self, name)

    def __has__(self, name: str) -> bool:
        return bool(Border.running().ask("has", self, foreign(name)))

    def __store__(self, name: str, value: object, member: Member | None) -> None:
        border, shape = Border.running(), member.shape if member else ANY
        if member and member.signatures:
            shape = Shape(takes=self.__takes__(name))
            # The class has a method of this name, which would otherwise be found first.
            self.__dict__[name] = value
            border.pin(self)
            Realm.current.has_overrides = True
        if not border.ask("set", self, foreign(name), Wire(border.encode(value, shape))):
            raise AttributeError(f"cannot set attribute {name!r} of {type(self).__name__!r} object")

    def __delattr__(self, name: str) -> None:
        if self.__dict__.pop(name, MISSING) is MISSING and not self.__has__(name):
            self.__missing_attribute__(name)
        Border.running().ask("delete", self, foreign(name))

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.__declared__.members})

    def __reduce_ex__(self, protocol: object) -> Any:
        raise TypeError(f"cannot copy or pickle a {type(self).__name__}, which JavaScript holds: use its clone()")

    def __cloned__(self, copy: "JsObject", has_user_data: bool) -> None:
        """JavaScript's `clone` has made `copy` of this object."""
        for name, value in own_attributes(self).items():
            setattr(copy, name, value)

    def __repr__(self) -> str:
        if isinstance(self.__js__, str):
            return f"<JavaScript's {self.__js__.rpartition(':')[2]}>"
        if self.__js__ is not None and self.__has__("stack"):
            return f"{type(self).__name__}({self.message!r})"
        return object.__repr__(self)


def _is_written_in_python(cls: type) -> bool:
    return "__declared__" not in vars(cls) and not cls.__module__.startswith(("gridbuild.bridge", "builtins", "typing"))


def own_attributes(thing: JsObject) -> dict[str, object]:
    return {name: value for name, value in vars(thing).items() if not name.startswith("__")}


class JsFunction(JsObject):
    def __arrive__(self, wire: dict[str, Any], shape: Shape) -> None:
        self.__dict__["__result__"] = shape.gives or ANY

    def bound_to(self, owner: object) -> Callable[..., Any]:
        return _BoundFunction(self, owner)

    def __call__(self, /, *given: object, **named: object) -> Any:
        return _BoundFunction(self, None)(*given, **named)


@dataclass(frozen=True)
class _BoundFunction:
    function: JsFunction
    owner: object

    def __call__(self, /, *given: object, **named: object) -> Any:
        passed, _ = arrange((UNDECLARED,), given, named)
        shape = self.function.__dict__.get("__result__", ANY)
        return Border.running().ask("invoke", self.function, self.owner, passed, shape=shape)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.function, name)


def function_of(name: str, signatures: Callable[[], Sequence[Signature]]) -> Callable[..., Any]:
    """A function that a module exports, by a name such as "three:createCanvasElement"."""

    def function(*given: object, **named: object) -> Any:
        passed, result = arrange(signatures(), given, named)
        return Border.running().ask("apply", export(name), None, passed, shape=result)

    function.__name__ = function.__qualname__ = name.rpartition(":")[2]
    return function


def items_of(thing: Any) -> Iterator[Any]:
    member = thing.__declared__.members.get("__iter__")
    item = (member and member.signatures[0].result.item) or ANY
    items: tuple[Any, ...] = Border.running().ask("list", thing, shape=Shape(item=filled(item, type_arguments(thing))))
    return iter(items)
