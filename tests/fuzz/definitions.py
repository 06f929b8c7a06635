"""The functions and classes that the grammar's templates name. A program gets those that it uses, each in one shape.

They are templates too. `$body` is a function's statements, ending in a return.
"""

IMPORTS = {
    "abc": ["ABC", "abstractmethod"],
    "collections.abc": ["Callable", "Generator", "Iterator", "Sequence"],
    "contextlib": ["contextmanager", "suppress"],
    "dataclasses": ["dataclass", "field", "replace"],
    "enum": ["Enum", "auto"],
    "functools": ["partial"],
    "typing": ["Any", "ClassVar", "TypeVar"],
}

_CORO = "Generator[int, int | None, int]"
_INIT = " def __init__(self, hp: int, tag: str = 'u') -> None:\n  self.hp = hp\n  self.tag = tag\n  self.items = [hp]"
_FIELDS = " hp: int\n tag: str = 'u'\n items: list[int] = field(default_factory=lambda: [1])"

# These read no variable of the program's.
SUPPORT = {
    "log": ["log: list[str] = []"],
    "out": ["def out(*values: object) -> None:\n log.append(repr(values))"],
    # Messages are worded differently in the browser. `__name__` would have every program lowered twice.
    "failed": ["def failed(error: Exception) -> None:\n log.append(repr(error).partition('(')[0])"],
    "note": ["T = TypeVar('T')\ndef note(tag: int, value: T) -> T:\n log.append(str(tag))\n return value"],
    "show": ["def show(value: float) -> str:\n return str(value)"],
    "spread": ["def spread(head: int, *rest: int, last: int = 0) -> int:\n out(head, rest, last)\n return head"],
    "LIMIT": ["LIMIT = 12", "LIMIT = -3", "LIMIT = 2**31", "LIMIT = 5\nLIMIT *= -2", "LIMIT = len(log) + 4"],
    "Oops": [
        "class Oops(ValueError):\n def __init__(self, code: int) -> None:\n  super().__init__(code)\n"
        "  self.code = code",
        "class Oops(Exception):\n def __init__(self, code: int) -> None:\n  self.code = code",
        "@dataclass\nclass Oops(ArithmeticError):\n code: int",
    ],
    "Guard": [
        "class Guard:\n def __init__(self, swallow: bool) -> None:\n  self.swallow = swallow\n"
        " def __enter__(self) -> int:\n  out('enter')\n  return len(log) % 5\n"
        f" def __exit__(self, kind: object, error: object, trace: object) -> {result}:\n"
        "  out('exit', error is None)\n  return self.swallow"
        for result in ("bool", "bool | None")
    ],
    "Countdown": [
        "class Countdown:\n def __init__(self, left: int) -> None:\n  self.left = left\n"
        " def __iter__(self) -> 'Countdown':\n  return self\n"
        " def __next__(self) -> int:\n  if self.left <= 0:\n   raise StopIteration\n"
        "  self.left -= 1\n  return self.left"
    ],
    "echo": [
        f"def echo(turns: int) -> {_CORO}:\n try:\n  for turn in range(turns + 2):\n   out((yield turn))\n"
        " finally:\n  out('echo')\n return turns",
        f"def echo(turns: int) -> {_CORO}:\n for turn in range(turns + 2):\n  try:\n   turns += (yield turns) or 0\n"
        "  except Oops:\n   out('caught')\n return turns",
    ],
    "relay": [f"def relay(inner: {_CORO}) -> {_CORO}:\n try:\n  return (yield from inner)\n finally:\n  out('relay')"],
    "drain": [f"def drain(inner: Iterator[int]) -> {_CORO}:\n yield from inner\n return 0"],
    "Hue": [
        "class Hue(Enum):\n RED = 0\n GREEN = 1\n BLUE = 2",
        "class Hue(Enum):\n RED = 0\n GREEN = auto()\n BLUE = auto()\n NAVY = 2",
        "class Hue(Enum):\n RED = 0\n GREEN = 1\n BLUE = 2\n def __bool__(self) -> bool:\n  return self.value > 0",
    ],
    "Cell": [
        "@dataclass(frozen=True, order=True)\nclass Cell:\n x: int\n y: int = 0",
        "@dataclass(frozen=True, order=True, slots=True)\nclass Cell:\n x: int\n y: int = field(default=0, repr=False)",
        "@dataclass(frozen=True)\nclass Spot:\n x: int\n"
        "@dataclass(frozen=True, order=True)\nclass Cell(Spot):\n y: int = 0",
    ],
}

# These may read and change the program's variables, except one that holds a Unit.
CLASSES = {
    "Rules": [
        f"class Rules:\n {body}\n def scaled(self, i: int) -> int:\n  return self.TOP * i + self.size + $int~i"
        for body in (
            "TOP = 9\n size = TOP - 2",
            "TOP = LIMIT\n LIMIT = 2\n size = sum([LIMIT for _ in range(LIMIT)])",
            "TOP: ClassVar[int] = 3\n size = 1\n TOP += size\n size = TOP * 2",
        )
    ],
    "Thing": [
        f"class Thing:\n count = 0\n late: int\n{_INIT}",
        f"class Thing(ABC):\n count = 0\n late = 4\n{_INIT}\n @abstractmethod\n def peek(self) -> int: ...",
        f"class Thing:\n count = 0\n{_INIT}\n  if hp > 1:\n   self.late = $int",
        f"class Thing:\n count = 0\n{_INIT}\n  if hp < 1:\n   return\n  self.late = hp",
        f"class Thing:\n count = 0\n{_INIT}\n  self.greet()\n  self.late = 1\n"
        " def greet(self) -> None:\n  out(self.hp)",
        f"@dataclass(eq=False, repr=False)\nclass Thing:\n{_FIELDS}\n late: int = 6\n count = 0",
        f"@dataclass(repr=False)\nclass Thing:\n{_FIELDS}\n count = 0\n"
        " def __post_init__(self) -> None:\n  self.late = $int",
    ],
    "Unit": ["class Unit(Thing):\n def peek(self) -> int:\n  return self.hp"],
    "Boss": [
        "class Boss(Unit):\n rage = 3",
        "class Boss(Unit):\n rage = 3",
        *(
            f"class Boss(Unit):\n def __init__(self, hp: int, tag: str = 'B') -> None:\n  {body}"
            for body in (
                "super().__init__(hp, tag)\n  self.rage = hp",
                "self.rage = hp % 3\n  super().__init__(tag=tag, hp=self.rage)",
                "Unit.__init__(self, hp)\n  if tag:\n   self.rage = 1",
                "super().__init__(hp + 1)\n  self.rage = 2\n"
                " def greet(self) -> None:\n  out(hasattr(self, 'late'), getattr(self, 'rage', None))",
            )
        ),
    ],
}

# (class, a pattern that finds its use in the templates, member)
MEMBERS = [
    ("Thing", "", "def __repr__(self) -> str:\n return f'<{self.hp} {self.tag} {self.items} {self.count}>'"),
    ("Thing", r"unit\[", "def __getitem__(self, key: int) -> int:\n return note(key, self.hp)"),
    ("Thing", r"unit\[\S+ \+?=", "def __setitem__(self, key: int, value: int) -> None:\n self.hp = note(key, value)"),
    ("Thing", r"del .unit\[", "def __delitem__(self, key: int) -> None:\n out('del', key)"),
    ("Thing", r"unit\]?\S* \+", "def __add__(self, other: int) -> 'Unit':\n return Unit(self.hp + other)"),
    ("Thing", r"\+ .unit", "def __radd__(self, other: int) -> 'Unit':\n return Boss(other - self.hp)"),
    ("Thing", r"iter\(.unit", "def __iter__(self) -> Iterator[int]:\n yield self.hp\n yield from self.items[:2]"),
    ("Unit", r"\.act", "def act(self, i: int, w: str = 'k') -> int:\n $body~i~w"),
    ("Unit", r"\$unit\(", "def __call__(self, i: int) -> int:\n return $int~i"),
    ("Unit", r"\.half", "@staticmethod\ndef half(i: int) -> int:\n return i // 2"),
    ("Unit", r"\.twin", "@classmethod\ndef twin(cls) -> 'Unit':\n cls.count += 1\n return cls(cls.count)"),
    (
        "Unit",
        "level",
        "@property\ndef level(self) -> int:\n return note($id, $int)\n"
        "@level.setter\ndef level(self, i: int) -> None:\n self.hp = note($id, $int~i)",
    ),
]
# The same, for members that a program has only now and then.
OVERRIDES = [
    ("Boss", r"\.act", "def act(self, i: int, w: str = 'boss') -> int:\n i += super().act($int~i, w)\n $body~i~w"),
    ("Boss", r"\.peek", "__secret = 5\ndef peek(self) -> int:\n self.__secret += self.rage\n return self.__secret"),
    ("Boss", r"\.half", "@staticmethod\ndef half(i: int) -> int:\n return -i"),
    ("Boss", r"unit\[", "def __getitem__(self, key: int) -> int:\n return super().__getitem__(key) - 1"),
    ("Boss", r"unit\]\S* \+=", "def __iadd__(self, i: int) -> 'Boss':\n self.hp = $int~i\n return self"),
    ("Boss", "", "def __bool__(self) -> bool:\n return note($id, self.hp > 0)"),
    ("Boss", "", "def __len__(self) -> int:\n return note($id, self.hp % 3)"),
    ("Boss", "", "def __eq__(self, it: object) -> bool:\n return note($id, isinstance(it, Unit) and it.hp == self.hp)"),
    ("Boss", "", "def __str__(self) -> str:\n return 'boss' + super().__repr__()"),
    ("Boss", "", "count = 10"),
]

# Each may call those before it, so that none recurses.
FUNCTIONS = {
    "managed": [
        "@contextmanager\ndef managed(i: int) -> Iterator[int]:\n try:\n  yield i\n finally:\n  out($int~i)",
        "@contextmanager\ndef managed(i: int) -> Iterator[int]:\n try:\n  yield $int~i\n except Oops:\n  out(i)",
    ],
    "dance": [f"def dance(j: int) -> {_CORO}:\n $exchanges~j"],
    "walk": ["def walk(j: int) -> Iterator[int]:\n $yields~j"],
    "helper": ["def helper(i: int, w: str = 'd', *, j: int = 2) -> int:\n $body~i~j~w"],
}
# For each hole that stands for a call: the function, the kind of its result, and the ways to call it.
CALLS = {
    "dance": ("dance", "coro", ["dance($int)"]),
    "walk": ("walk", "stream", ["walk($int)"]),
    "call": ("helper", "int", ["helper($int)", "helper(j=$int, i=$int)", "helper(*($int, $str), j=$int)"]),
}
