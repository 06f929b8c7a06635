"""The built-in exception classes, and their attributes."""

from gridbuild.compiler.primitives.primitive import Class, Primitive, Table, attributes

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
    "ModuleNotFoundError",
    "NameError",
    "NotImplementedError",
    "OSError",
    "OverflowError",
    "PermissionError",
    "RecursionError",
    "RuntimeError",
    "StopAsyncIteration",
    "StopIteration",
    "SystemExit",
    "TimeoutError",
    "UnboundLocalError",
    "UnicodeDecodeError",
    "UnicodeEncodeError",
    "UnicodeError",
    "ValueError",
    "ZeroDivisionError",
)
_WARNINGS = ("Warning", "DeprecationWarning", "FutureWarning", "RuntimeWarning", "UserWarning")

CLASSES = (
    *(Class(f"builtins.{name}", name) for name in (*_BUILT_IN, *_WARNINGS)),
    # JavaScript has these of its own.
    *(Class(f"builtins.{name}", f"Py{name}") for name in ("SyntaxError", "TypeError")),
)

TABLES = (
    Table(
        "builtins.BaseException",
        "isException",
        primitives=(
            *attributes("args", "__cause__"),
            Primitive("__context__", "contextOf", attribute=True),
            Primitive("__suppress_context__", "suppressesContext", attribute=True),
            Primitive("__notes__", "exceptionNotes", attribute=True),
            Primitive("add_note", "exceptionAddNote", "note: str, /"),
        ),
    ),
    Table("builtins.SystemExit", "isSystemExit", primitives=attributes("code")),
    Table("builtins.StopIteration", "isStopIteration", primitives=attributes("value")),
)
