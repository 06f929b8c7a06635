"""The exception classes, and their attributes."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

_BUILT_IN = (
    "ArithmeticError",
    "AssertionError",
    "AttributeError",
    "BaseException",
    "ConnectionError",
    "EOFError",
    "Exception",
    "FileExistsError",
    "FileNotFoundError",
    "FloatingPointError",
    "GeneratorExit",
    "ImportError",
    "IndexError",
    "KeyError",
    "KeyboardInterrupt",
    "LookupError",
    "MemoryError",
    "NameError",
    "NotImplementedError",
    "OSError",
    "OverflowError",
    "PermissionError",
    "RecursionError",
    "RuntimeError",
    "StopIteration",
    "SystemExit",
    "TimeoutError",
    "UnboundLocalError",
    "UnicodeError",
    "ValueError",
    "ZeroDivisionError",
)

# From a class's full name to the runtime's export.
EXCEPTIONS = {
    **{f"builtins.{name}": name for name in _BUILT_IN},
    # JavaScript has these of its own.
    "builtins.SyntaxError": "PySyntaxError",
    "builtins.TypeError": "PyTypeError",
    "dataclasses.FrozenInstanceError": "FrozenInstanceError",
    "json.JSONDecodeError": "JSONDecodeError",
    "json.decoder.JSONDecodeError": "JSONDecodeError",
}


def _attributes(*names: str) -> tuple[Primitive, ...]:
    return tuple(Primitive(name, inline=f"self.{name}", attribute=True) for name in names)


TABLES = (
    Table(
        "builtins.BaseException",
        "isException",
        primitives=(
            *_attributes("args", "__cause__"),
            Primitive("__notes__", "exceptionNotes", attribute=True),
            Primitive("add_note", "exceptionAddNote", "note: str, /"),
        ),
    ),
    Table("builtins.StopIteration", "isStopIteration", primitives=_attributes("value")),
    Table(
        "json.decoder.JSONDecodeError",
        "isJSONDecodeError",
        primitives=_attributes("msg", "doc", "pos", "lineno", "colno"),
    ),
)
