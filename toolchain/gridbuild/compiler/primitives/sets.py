"""The primitives of `set` and `frozenset`."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

_SHARED = (
    Primitive("__len__", "len", inline="self.size"),
    Primitive("__contains__", "setHas", "item, /"),
    Primitive("copy", "setCopy"),
    Primitive("difference", "setDifference", "*others"),
    Primitive("intersection", "setIntersection", "*others"),
    Primitive("isdisjoint", "setIsDisjoint", "other, /"),
    Primitive("issubset", "setIsSubset", "other, /"),
    Primitive("issuperset", "setIsSuperset", "other, /"),
    Primitive("symmetric_difference", "setSymmetricDifference", "other, /"),
    Primitive("union", "setUnion", "*others"),
)

TABLES = (
    Table(
        "builtins.set",
        "isSet",
        primitives=(
            *_SHARED,
            Primitive("add", "setAdd", "item, /"),
            Primitive("clear", "setClear"),
            Primitive("difference_update", "setDifferenceUpdate", "*others"),
            Primitive("discard", "setDiscard", "item, /"),
            Primitive("intersection_update", "setIntersectionUpdate", "*others"),
            Primitive("pop", "setPop"),
            Primitive("remove", "setRemove", "item, /"),
            Primitive("symmetric_difference_update", "setSymmetricDifferenceUpdate", "other, /"),
            Primitive("update", "setUpdate", "*others"),
        ),
        constructors=(Primitive("__new__", "setOf", "iterable=..., /"),),
    ),
    Table(
        "builtins.frozenset",
        "isFrozenSet",
        primitives=_SHARED,
        constructors=(Primitive("__new__", "frozenSetOf", "iterable=..., /"),),
    ),
)
