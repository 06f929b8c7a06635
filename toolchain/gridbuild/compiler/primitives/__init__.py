"""What games may use of the built-in types and the standard modules, as data. See primitive.py."""

from gridbuild.compiler.primitives import exceptions, functions, generators, mappings, numbers, sequences, sets, strings
from gridbuild.compiler.primitives.exceptions import EXCEPTIONS
from gridbuild.compiler.primitives.mathematics import MATH
from gridbuild.compiler.primitives.primitive import Primitive, Table

__all__ = ["EXCEPTIONS", "FUNCTIONS", "TABLES", "Primitive", "Table"]

_MODULES = {
    "builtins": functions.BUILTINS,
    "collections": mappings.COLLECTIONS,
    "copy": functions.COPY,
    "functools": functions.FUNCTOOLS,
    "heapq": functions.HEAPQ,
    "json": functions.JSON,
    "math": MATH,
    "operator": functions.OPERATOR,
    "string": strings.STRING,
}

# By the class's full name.
TABLES: dict[str, Table] = {
    table.fullname: table
    for group in (numbers, strings, sequences, mappings, sets, generators, exceptions, functions)
    for table in group.TABLES
}

# By the name a game imports: "math.sqrt".
FUNCTIONS: dict[str, tuple[Primitive, ...]] = {
    f"{module}.{primitive.name}": tuple(other for other in primitives if other.name == primitive.name)
    for module, primitives in _MODULES.items()
    for primitive in primitives
}
