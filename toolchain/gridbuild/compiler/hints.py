"""What to write instead: the hints of refusals that go by a name, and of mypy's errors."""

import re

from gridbuild.support.package import PACKAGE

_USE_SEQUENCE = (
    "run an `async def` with `start_sequence`, and in it `await wait(seconds)`; both are in gridbuild.engine"
)
_NO_FILES = "a browser has no files: put data under assets/ and load it with gridbuild.engine, or keep it in a save"
_NO_CLOCK = "use the time module, or the game time of gridbuild.engine"
_NO_NAMESPACE = "keep the values in a dict and look them up by key"

_MODULES = {
    "asyncio": _USE_SEQUENCE,
    "threading": _USE_SEQUENCE,
    "datetime": _NO_CLOCK,
    "os": _NO_FILES,
    "pathlib": _NO_FILES,
    "pickle": "use json, or a save of gridbuild.engine",
    "decimal": "count in whole units, such as cents, with int",
    "secrets": "use random",
    "uuid": "number things with itertools.count",
    "numpy": "use lists, math and the vectors of gridbuild.three",
    "pygame": "use gridbuild.engine for input and time, and gridbuild.three to draw",
    "pytest": "keep tests in files of their own, which are not part of the game",
    "typing_extensions": "import it from typing",
    "three": "write `from gridbuild.three import ...`",
}

_NAMES = {
    "builtins.eval": "write the expression as code, or pick a function from a dict",
    "builtins.exec": "write the statements as a function",
    "builtins.compile": "write the code as a function",
    "builtins.__import__": "use an import statement",
    "builtins.globals": _NO_NAMESPACE,
    "builtins.locals": _NO_NAMESPACE,
    "builtins.dir": _NO_NAMESPACE,
    "builtins.hash": "use the value itself as a key, or compute a number with your own formula",
    "builtins.open": _NO_FILES,
    "builtins.input": "read the player's actions from gridbuild.engine",
    "builtins.breakpoint": "call it where the game should stop, as in `lambda: breakpoint()`",
    "builtins.memoryview": "use a slice of the bytes",
    "builtins.complex": "use a tuple of two floats, or Vector2 from gridbuild.three",
    "time.sleep": "a page cannot stand still: use a timer or a sequence of gridbuild.engine",
    "sys.stdin": "read the player's actions from gridbuild.engine",
    "enum.auto": "write `NAME = auto()`, one member to a line, or write the number",
}

_ATTRIBUTES = {
    "__dict__": "use `dataclasses.asdict`, or keep the values in a dict",
    "__doc__": "keep the text in a constant or a class attribute",
}

_MYPY = {
    "arg-type": "pass a value of the expected type, converting it as with `str(...)`, or widen the annotation",
    "assignment": "store a value of the annotated type, widen the annotation, or use a second name",
    "attr-defined": "check the spelling, or define it in the class or module",
    "call-arg": "match the call to the function's parameters",
    "call-overload": "match the call to one of the function's forms",
    "empty-body": "give the function a body, or mark it `@abstractmethod`",
    "index": "check the type of the container and of the index; a tuple or str cannot be changed in place",
    "method-assign": "override the method in a subclass, or keep a function in an attribute",
    "name-defined": "check the spelling, and define or import the name first",
    "operator": "convert one side first, as in `str(score)` or `int(text)`",
    "return": "end every path through the function with `return` or `raise`",
    "return-value": "return a value of the declared type, or change the annotation after `->`",
    "union-attr": "rule out the other cases first, with `is not None` or `isinstance`",
    "used-before-def": "move the definition above this line",
    "valid-type": "write a type here, or leave the annotation out; as it is, it is ignored",
    "abstract": "define the abstract methods in the subclass",
}

MAY_BE_NONE = "rule that out first, as with `if thing is not None:`; where it is None, the game raises as Python would"
NEVER_READ = "check the spelling, or remove the line"
WIDENED = "widen the annotation to admit this, or convert the value; as it is, the annotation is not relied on"
OF_VECTORS = "a vector takes `+` and `-` with another or a tuple of its size, and `*` and `/` with a number too"
NO_OPERATORS = "of three.js's classes only the vectors have operators; use a method, as in `a.clone().multiply(b)`"
OF_SUMS = 'give it a start of their own kind, as in `sum(forces, Vec(0, 0))`; for strings use `"".join(parts)`'

_SEE_MANUAL = "docs/library.md lists what is available; write this one with those, as a function of your own"


def module_hint(name: str) -> str | None:
    return _MODULES.get(name.partition(".")[0])


def name_hint(fullname: str) -> str:
    return _NAMES.get(fullname, _SEE_MANUAL)


def attribute_hint(name: str) -> str:
    return _ATTRIBUTES.get(name, _SEE_MANUAL)


def mypy_hint(code: str) -> str:
    return _MYPY.get(code, "make the code and its annotations agree; the compiler relies on the types")


def addon_hint(message: str) -> str:
    """For an add-on that is looked for in another module of three.js's than its own."""
    missing = re.match(r'Module "gridbuild\.three[\w.]*" has no attribute "(\w+)"', message)
    if not missing:
        return ""
    for stub in sorted((PACKAGE / "three" / "addons").glob("*.pyi")):
        if found := re.search(rf'"{missing[1]} = three/addons/(\w+)/', stub.read_text(encoding="utf-8")):
            return f"write `from gridbuild.three.addons.{found[1]} import {missing[1]}`"
    return ""
