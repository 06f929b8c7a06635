"""dict, its views, and its subclasses in collections."""

from gridbuild.compiler.operations.row import Row, Table

_SOURCES = "source=..., /, **named"

_DICT = Table(
    "builtins.dict",
    "isDict",
    rows=(
        Row("__len__", "len", inline="self.size"),
        Row("__contains__", "dictHas", "key, /"),
        Row("__getitem__", "dictItem", "key, /"),
        Row("clear", "dictClear"),
        Row("copy", "dictCopy"),
        Row("get", "dictGet", "key, default=..., /"),
        Row("items", "dictItems"),
        Row("keys", "dictKeys"),
        Row("pop", "dictPop", "key, default=..., /"),
        Row("popitem", "dictPopItem"),
        Row("setdefault", "dictSetDefault", "key, default=..., /"),
        Row("update", "dictUpdateMethod", _SOURCES),
        Row("values", "dictValues"),
    ),
    constructors=(Row("__new__", "newDict", _SOURCES),),
    statics=(Row("fromkeys", "dictFromKeys", "iterable, value=..., /"),),
)

_SET_LIKE = (Row("isdisjoint", "viewIsDisjoint", "other, /"),)

TABLES = (
    _DICT,
    Table("_collections_abc.dict_keys", "isDictKeys", rows=_SET_LIKE),
    Table("_collections_abc.dict_items", "isDictItems", rows=_SET_LIKE),
    Table("_collections_abc.dict_values", "isDictValues"),
    Table(
        "collections.defaultdict",
        "isDefaultDict",
        rows=(Row("default_factory", inline="self.default_factory", attribute=True),),
        constructors=(Row("__new__", "newDefaultDict", f"default_factory=..., {_SOURCES}"),),
    ),
    Table(
        "collections.OrderedDict",
        "isOrderedDict",
        rows=(
            Row("move_to_end", "orderedDictMoveToEnd", "key, last: bool = ..."),
            Row("popitem", "dictPopItem", "last: bool = ..."),
        ),
        constructors=(Row("__new__", "newOrderedDict", _SOURCES),),
        statics=(Row("fromkeys", "orderedDictFromKeys", "iterable, value=..."),),
    ),
    Table(
        "collections.Counter",
        "isCounter",
        rows=(
            Row("elements", "counterElements"),
            Row("most_common", "counterMostCommon", "n: int = ..."),
            Row("subtract", "counterSubtract", _SOURCES),
            Row("total", "counterTotal"),
        ),
        constructors=(Row("__new__", "newCounter", _SOURCES),),
    ),
)

# Its methods are found on the instance, as those of a game's own mapping are.
COLLECTIONS = (Row("ChainMap", "newChainMap", "*maps"),)
