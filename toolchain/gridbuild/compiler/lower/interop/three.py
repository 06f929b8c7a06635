"""What Python adds to three.js: assigning to a vector or a colour, operators on vectors, and `userData`.

mesh.position = (0, 3, 10)    ->    $assignValue(mesh, "position", (0, 3, 10))
here + step                   ->    $vectorSum(here, step)
"""

from mypy import nodes as n

from gridbuild.compiler.js import ast as js
from gridbuild.compiler.js.ast import Expr
from gridbuild.compiler.lower.context import Context
from gridbuild.compiler.lower.interop.convert import outward
from gridbuild.compiler.lower.names.resolve import exported
from gridbuild.compiler.lower.value import Value
from gridbuild.compiler.lower.values.float_boxes import represented
from gridbuild.compiler.typecheck.static_type import ANYTHING, StaticType

MODULE = "gridbuild.three"
_VECTORS = tuple(f"{MODULE}.Vector{size}" for size in (2, 3, 4))
_VALUES = (*_VECTORS, *(f"{MODULE}.{name}" for name in ("Euler", "Quaternion", "Color")))
_KIT_VALUES = {
    f"gridbuild.kit._vectors.{ours.lower()}.{ours}": f"{MODULE}.{theirs}"
    for ours, theirs in (("Vec2", "Vector2"), ("Vec3", "Vector3"), ("Quat", "Quaternion"))
}
_KIT_VECTORS = ("gridbuild.kit._vectors.vec2.Vec2", "gridbuild.kit._vectors.vec3.Vec3")
# An Object3D never lets go of these.
_FIXED = ("position", "rotation", "quaternion", "scale")
_OPERATORS = {"add": "vectorSum", "sub": "vectorDifference", "mul": "vectorProduct", "truediv": "vectorQuotient"}


def color_class(cx: Context) -> Expr:
    return exported(cx, MODULE, "Color")


def is_user_data(holder: n.TypeInfo, name: str) -> bool:
    return name == "userData" and holder.module_name.startswith(MODULE)


def assignment(
    cx: Context, owner: Expr, holder: n.TypeInfo, name: str, value: Value, wanted: StaticType
) -> Expr | None:
    """None where a plain store will do. `wanted` is the type that the stub's setter takes."""
    if is_user_data(holder, name):
        return cx.run("assignUserData", owner, represented(cx, value, ANYTHING).code)
    if (
        not holder.module_name.startswith(MODULE)
        or not wanted.includes(*_VALUES)
        or not wanted.includes("typing.Iterable")
    ):
        return None
    if any(value.type.is_a(ours) and wanted.includes(theirs) for ours, theirs in _KIT_VALUES.items()):
        # Much quicker than taking its numbers one by one.
        return cx.run("assignValue", owner, js.const(name), outward(cx, value))
    is_own = bool(value.type.atoms) and all(atom in wanted.atoms for atom in value.type.atoms)
    is_fixed = name in _FIXED and holder.has_base(f"{MODULE}.Object3D")
    if is_own and not is_fixed and all(info.module_name == MODULE for info in value.type.infos):
        return None
    may_be_empty = wanted.has_none and wanted.includes(f"{MODULE}.Color")
    return cx.run("assignValue", owner, js.const(name), value.code, color_class(cx) if may_be_empty else js.UNDEFINED)


def vector_operator(cx: Context, name: str, left: Value, right: Value) -> Expr | None:
    """For a vector and another like it, or a number that scales it."""
    is_sure = right.type.is_number if name == "mul" else name in ("add", "sub") and left.type == right.type
    if is_sure and left.type.only and left.type.is_a(*_KIT_VECTORS):
        return js.method(left.code, f"_{name}", right.code)
    vector, other = (left, right) if _is_plain_vector(cx, left.type) else (right, left)
    fits = other.type == vector.type or (other.type.is_number and name in ("mul", "truediv"))
    if name in _OPERATORS and _is_plain_vector(cx, vector.type) and fits:
        return cx.run(_OPERATORS[name], left.code, right.code)
    return None


def _is_plain_vector(cx: Context, typ: StaticType) -> bool:
    """No class of the program's derives from it, and so none has operators of its own."""
    return (
        bool(typ.only)
        and typ.is_a(*_VECTORS)
        and not cx.facts.subclasses.get(typ.infos[0])
        and typ.infos[0].module_name == MODULE
    )
