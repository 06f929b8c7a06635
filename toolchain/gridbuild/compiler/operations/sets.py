"""set and frozenset."""

from gridbuild.compiler.operations.row import Row, Table

_SHARED = (
    Row("__len__", "len", inline="self.size"),
    Row("__contains__", "setHas", "item, /"),
    Row("copy", "setCopy"),
    Row("difference", "setDifference", "*others"),
    Row("intersection", "setIntersection", "*others"),
    Row("isdisjoint", "setIsDisjoint", "other, /"),
    Row("issubset", "setIsSubset", "other, /"),
    Row("issuperset", "setIsSuperset", "other, /"),
    Row("symmetric_difference", "setSymmetricDifference", "other, /"),
    Row("union", "setUnion", "*others"),
)

TABLES = (
    Table(
        "builtins.set",
        "isSet",
        rows=(
            *_SHARED,
            Row("add", "setAdd", "item, /"),
            Row("clear", "setClear"),
            Row("difference_update", "setDifferenceUpdate", "*others"),
            Row("discard", "setDiscard", "item, /"),
            Row("intersection_update", "setIntersectionUpdate", "*others"),
            Row("pop", "setPop"),
            Row("remove", "setRemove", "item, /"),
            Row("symmetric_difference_update", "setSymmetricDifferenceUpdate", "other, /"),
            Row("update", "setUpdate", "*others"),
        ),
        constructors=(Row("__new__", "setOf", "iterable=..., /"),),
    ),
    Table(
        "builtins.frozenset",
        "isFrozenSet",
        rows=_SHARED,
        constructors=(Row("__new__", "frozenSetOf", "iterable=..., /"),),
    ),
)
