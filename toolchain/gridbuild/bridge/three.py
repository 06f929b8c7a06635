"""What Python adds to three.js, as runtime/interop/ and runtime/numbers/vectors.js do in a compiled game."""

import re
import reprlib
from collections.abc import Callable, Iterable
from typing import Any

from gridbuild.bridge.border import Border
from gridbuild.bridge.containers import Record
from gridbuild.bridge.foreign import Foreign
from gridbuild.bridge.objects import JsObject, Member, call_method, items_of, own_attributes

__tracebackhide__ = True

# An Object3D never lets go of these, so they are written into.
_FIXED = ("position", "rotation", "quaternion", "scale")
_SIZES = {"Vector2": 2, "Vector3": 3, "Vector4": 4, "Euler": 3, "Quaternion": 4, "Color": 3}
# Methods that only compute, and that raise or not by the classes of their arguments alone. Once such a call has worked,
# another like it need not be waited for.
_ARITHMETIC = re.compile(
    r"(Vector[234]|Matrix[234]|Quaternion|Euler|Color)\.(?!setComponent|setFromObject|from)\w+"
    r"|InstancedMesh\.set(Matrix|Color)At|BufferAttribute\.set[XYZW]+"
)
# Those of these that an object has say most about it.
_MAIN_VALUES = "name position color min max center radius normal constant origin direction elements parameters"


class ThreeObject(JsObject):
    """Any class of three.js or of an add-on."""

    def __getattr__(self, name: str) -> Any:
        if name in _FIXED and "isObject3D" in self.__declared__.members:
            if (key := f"__{name}__") not in self.__dict__:
                self.__dict__[key] = super().__getattr__(name)
            return self.__dict__[key]
        value = super().__getattr__(name)
        if name == "userData" and isinstance(value, Record):
            value.__dict__["__owner__"] = [self]
        return value

    def __has__(self, name: str) -> bool:
        # Most materials have no `defines` until they are given some.
        return super().__has__(name) or (name == "defines" and self.isMaterial)

    def __store__(self, name: str, value: Any, member: Member | None) -> None:
        if name == "userData":
            items = dict(value)
            super().__store__(name, {}, member)
            self.userData.update(items)
            return
        if name in _FIXED and "isObject3D" in self.__declared__.members:
            _fill(getattr(self, name), value, name)
            return
        if member and member.shape.classes and value is not None and not isinstance(value, Foreign):
            wanted = [made for each in member.shape.classes if issubclass(made := each(), Value)]
            if wanted and not (member.shape.is_float and isinstance(value, int | float)):
                # Into a new object, since the present one may be shared.
                present = getattr(self, name)
                value = _fill(present.clone() if isinstance(present, Value) else wanted[0](), value, name)
        super().__store__(name, value, member)

    def __cloned__(self, copy: JsObject, has_user_data: bool) -> None:
        """Containers, vectors and colours are copied, a part of the original becomes the copy's, the rest is shared."""
        twins: dict[int, object] = {}
        parts = list(_pair_parts(self, copy))
        twins.update((id(part), twin) for part, twin in parts)
        for name, value in own_attributes(self).items():
            if name not in self.__declared__.members:
                setattr(copy, name, _copied(value, twins))
        if has_user_data:
            copy.userData = {key: _copied(value, twins) for key, value in self.userData.items()}

    @reprlib.recursive_repr("...")
    def __repr__(self) -> str:
        if self.__js__ is None or isinstance(self.__js__, str):
            return super().__repr__()
        found = {name: getattr(self, name, None) for name in _MAIN_VALUES.split()}
        shown = [
            f"{name}={value!r}" for name, value in found.items() if value not in (None, "") and not callable(value)
        ]
        return f"<{type(self).__name__} {' '.join(shown)}>" if shown else super().__repr__()


def _pair_parts(source: Any, copy: Any) -> Iterable[tuple[object, object]]:
    children, twins = list(getattr(source, "children", ())), list(getattr(copy, "children", ()))
    for child, twin in zip(children, twins if len(children) == len(twins) else (), strict=False):
        yield from _pair_parts(child, twin)
    yield source, copy


def _copied(value: Any, twins: dict[int, object]) -> object:
    if id(value) in twins:
        return twins[id(value)]
    made: Any = value
    if isinstance(value, list):
        made = twins[id(value)] = []
        made += [_copied(item, twins) for item in value]
    elif isinstance(value, dict):
        made = twins[id(value)] = value.copy()
        for key in made:
            made[key] = _copied(made[key], twins)
    elif type(value) in (tuple, set):
        made = type(value)(_copied(item, twins) for item in value)
    elif isinstance(value, Value):
        made = twins[id(value)] = value.clone()
    return made


def _size(value: JsObject) -> int:
    return _SIZES[value.__declared__.export.partition(":")[2]]


def _fill(target: Any, value: Any, name: str) -> object:
    if isinstance(value, JsObject) and value.__declared__ is target.__declared__:
        return target.copy(value)
    if isinstance(target, Color) and isinstance(value, str | int | float):
        return target.set(value)
    if name == "scale" and isinstance(value, int | float):
        return target.setScalar(value)
    parts = [value] if isinstance(value, str) else list(value)
    if wrong := [part for part in parts if not isinstance(part, int | float)]:
        raise TypeError(f"expected numbers, not {type(wrong[0]).__name__}")
    if len(parts) != _size(target):
        raise ValueError(f"{name} takes {_size(target)} numbers, not {len(parts)}")
    return target.set(*parts)


class Value(ThreeObject):
    """It stands for a value, so that a copy is as good as the original."""

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, items_of(self)))})"


class Color(Value):
    def __repr__(self) -> str:
        return f"{type(self).__name__}('#{self.getHexString()}')"


def _operator(method: str, *, is_reflected: bool = False) -> Callable[["Vector", Any], Any]:
    def operand(model: "Vector", value: Any) -> Any:
        if isinstance(value, Vector):
            return value if _size(value) == _size(model) else None
        if isinstance(value, tuple) and len(value) == _size(model) and all(isinstance(x, int | float) for x in value):
            return model.clone().fromArray(value)
        scales = method in ("multiply", "divide") and isinstance(value, int | float)
        return model.clone().setScalar(value) if scales else None

    def operate(self: "Vector", value: Any) -> Any:
        if (other := operand(self, value)) is None:
            return NotImplemented
        left, right = (other, self) if is_reflected else (self, other)
        if method == "divide" and 0 in list(right):
            raise ZeroDivisionError("division by zero")
        return call_method(left.clone(), method, right)

    return operate


class Vector(Value):
    __add__, __radd__ = _operator("add"), _operator("add", is_reflected=True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", is_reflected=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", is_reflected=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", is_reflected=True)

    def __neg__(self) -> Any:
        return self.clone().negate()


def base_of(name: str) -> type[ThreeObject]:
    if name not in _SIZES:
        return ThreeObject
    return Color if name == "Color" else Vector if name.startswith("Vector") else Value


def method_of(owner: str, name: str) -> Callable[..., Any]:
    takes_vectors = name == "lookAt" or (owner in _SIZES and not name.endswith("Array"))
    is_sum = bool(_ARITHMETIC.fullmatch(f"{owner}.{name}"))
    # For the classes of a receiver and its arguments: whether the call gave the receiver. Else it gave None.
    gives_self: dict[tuple[type, ...], bool] = {}

    def method(self: JsObject, /, *given: object, **named: object) -> Any:
        classes = (type(self), *map(type, given))
        if classes in gives_self and not named:
            Border.running().send_later(self, name, given)
            return self if gives_self[classes] else None
        # three.js would take `x` of a tuple without a word, and go on with NaN.
        if takes_vectors and (wrong := [each for each in classes if issubclass(each, list | tuple)]):
            raise TypeError(f"expected numbers or a vector for {name}(), not {wrong[0].__name__}")
        result = call_method(self, name, *given, **named)
        if is_sum and not named and (result is self or result is None) and all(map(_is_inert, classes)):
            gives_self[classes] = result is self
        return result

    return method


def _is_inert(cls: type) -> bool:
    """Whether using a value of this class is sure to run no Python."""
    return cls in (int, float, bool) or (issubclass(cls, ThreeObject) and "__declared__" in vars(cls))
