"""The primitives of `dict` and its views."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

SOURCES = "source=..., /, **named"

_DICT = Table(
    "builtins.dict",
    "isDict",
    primitives=(
        Primitive("__len__", "len", inline="self.size"),
        Primitive("__contains__", "dictHas", "key, /"),
        Primitive("__getitem__", "dictItem", "key, /"),
        Primitive("clear", "dictClear"),
        Primitive("copy", "dictCopy"),
        Primitive("get", "dictGet", "key, default=..., /"),
        Primitive("items", "dictItems"),
        Primitive("keys", "dictKeys"),
        Primitive("pop", "dictPop", "key, default=..., /"),
        Primitive("popitem", "dictPopItem"),
        Primitive("setdefault", "dictSetDefault", "key, default=..., /"),
        Primitive("update", "dictUpdateMethod", SOURCES),
        Primitive("values", "dictValues"),
    ),
    constructors=(Primitive("__new__", "newDict", SOURCES),),
    statics=(Primitive("fromkeys", "dictFromKeys", "iterable, value=..., /"),),
)

_SET_LIKE = (Primitive("isdisjoint", "viewIsDisjoint", "other, /"),)

TABLES = (
    _DICT,
    Table("_collections_abc.dict_keys", "isDictKeys", primitives=_SET_LIKE),
    Table("_collections_abc.dict_items", "isDictItems", primitives=_SET_LIKE),
    Table("_collections_abc.dict_values", "isDictValues"),
)
