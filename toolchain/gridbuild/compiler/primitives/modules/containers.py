"""The modules of containers, and of the algorithms on them."""

from gridbuild.compiler.primitives.mappings import SOURCES
from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table
from gridbuild.compiler.primitives.sequences import SEARCH

_DEQUE = Table(
    "collections.deque",
    "isDeque",
    primitives=(
        Primitive("__len__", "dequeLength"),
        Primitive("maxlen", inline="self.maxlen", attribute=True),
        Primitive("append", "dequeAppend", "item, /"),
        Primitive("appendleft", "dequeAppendLeft", "item, /"),
        Primitive("clear", "dequeClear"),
        Primitive("copy", "dequeCopy"),
        Primitive("count", "dequeCount", "value, /"),
        Primitive("extend", "dequeExtend", "iterable, /"),
        Primitive("extendleft", "dequeExtendLeft", "iterable, /"),
        Primitive("index", "dequeIndex", SEARCH),
        Primitive("insert", "dequeInsert", "index: int, item, /"),
        Primitive("pop", "dequePop"),
        Primitive("popleft", "dequePopLeft"),
        Primitive("remove", "dequeRemove", "value, /"),
        Primitive("reverse", "dequeReverse"),
        Primitive("rotate", "dequeRotate", "n: int = ..., /"),
    ),
    constructors=(Primitive("__new__", "newDeque", "iterable=..., maxlen: int = ..."),),
)

_DICTS = (
    Table(
        "collections.defaultdict",
        "isDefaultDict",
        primitives=(Primitive("default_factory", inline="self.default_factory", attribute=True),),
        constructors=(Primitive("__new__", "newDefaultDict", f"default_factory=..., {SOURCES}"),),
    ),
    Table(
        "collections.OrderedDict",
        "isOrderedDict",
        primitives=(
            Primitive("move_to_end", "orderedDictMoveToEnd", "key, last: bool = ..."),
            Primitive("popitem", "dictPopItem", "last: bool = ..."),
        ),
        constructors=(Primitive("__new__", "newOrderedDict", SOURCES),),
        statics=(Primitive("fromkeys", "orderedDictFromKeys", "iterable, value=..."),),
    ),
    Table(
        "collections.Counter",
        "isCounter",
        primitives=(
            Primitive("elements", "counterElements"),
            Primitive("most_common", "counterMostCommon", "n: int = ..."),
            Primitive("subtract", "counterSubtract", SOURCES),
            Primitive("total", "counterTotal"),
        ),
        constructors=(Primitive("__new__", "newCounter", SOURCES),),
    ),
)

_CHAIN_MAP = Class(
    "collections.ChainMap",
    members=(
        *("maps", "new_child", "parents", "clear", "copy", "get", "items", "keys"),
        *("pop", "popitem", "setdefault", "update", "values"),
    ),
)

_BISECT = tuple(
    Primitive(name, function, "a, x, lo: int = ..., hi: int = ..., *, key=...")
    for name, function in (("bisect", "bisectRight"), ("bisect_left", "bisectLeft"), ("bisect_right", "bisectRight"))
)
_COPY = (Primitive("copy", "copy", "x"), Primitive("deepcopy", "deepcopy", "x, memo=..."))

_HEAPQ = (
    Primitive("heapify", "heapify", "heap, /"),
    Primitive("heappop", "heapPop", "heap, /"),
    Primitive("heappush", "heapPush", "heap, item, /"),
    Primitive("heappushpop", "heapPushPop", "heap, item, /"),
    Primitive("heapreplace", "heapReplace", "heap, item, /"),
)

MODULES = (
    Module("bisect", _BISECT, has_twin=True),
    Module(
        "collections",
        (Primitive("ChainMap", "newChainMap", "*maps"),),
        tables=(_DEQUE, *_DICTS),
        classes=(_CHAIN_MAP,),
        has_twin=True,
    ),
    # mypy has its classes in typing.
    Module("collections.abc"),
    Module("copy", _COPY),
    Module("heapq", _HEAPQ, has_twin=True),
    Module(
        "itertools",
        (
            Primitive("groupby", "groupby", "iterable, key=..."),
            Primitive("zip_longest", "zipLongest", "*iterables, fillvalue=..."),
        ),
        has_twin=True,
    ),
    Module("queue", has_twin=True),
)
