"""dict, its views, and its subclasses in collections."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

_SOURCES = "source=..., /, **named"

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
        Primitive("update", "dictUpdateMethod", _SOURCES),
        Primitive("values", "dictValues"),
    ),
    constructors=(Primitive("__new__", "newDict", _SOURCES),),
    statics=(Primitive("fromkeys", "dictFromKeys", "iterable, value=..., /"),),
)

_SET_LIKE = (Primitive("isdisjoint", "viewIsDisjoint", "other, /"),)

TABLES = (
    _DICT,
    Table("_collections_abc.dict_keys", "isDictKeys", primitives=_SET_LIKE),
    Table("_collections_abc.dict_items", "isDictItems", primitives=_SET_LIKE),
    Table("_collections_abc.dict_values", "isDictValues"),
    Table(
        "collections.defaultdict",
        "isDefaultDict",
        primitives=(Primitive("default_factory", inline="self.default_factory", attribute=True),),
        constructors=(Primitive("__new__", "newDefaultDict", f"default_factory=..., {_SOURCES}"),),
    ),
    Table(
        "collections.OrderedDict",
        "isOrderedDict",
        primitives=(
            Primitive("move_to_end", "orderedDictMoveToEnd", "key, last: bool = ..."),
            Primitive("popitem", "dictPopItem", "last: bool = ..."),
        ),
        constructors=(Primitive("__new__", "newOrderedDict", _SOURCES),),
        statics=(Primitive("fromkeys", "orderedDictFromKeys", "iterable, value=..."),),
    ),
    Table(
        "collections.Counter",
        "isCounter",
        primitives=(
            Primitive("elements", "counterElements"),
            Primitive("most_common", "counterMostCommon", "n: int = ..."),
            Primitive("subtract", "counterSubtract", _SOURCES),
            Primitive("total", "counterTotal"),
        ),
        constructors=(Primitive("__new__", "newCounter", _SOURCES),),
    ),
)

# Its methods are found on the instance, as those of a game's own mapping are.
COLLECTIONS = (Primitive("ChainMap", "newChainMap", "*maps"),)
