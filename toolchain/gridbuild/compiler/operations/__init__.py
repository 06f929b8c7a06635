"""What games may use of the built-in types and the standard modules, as data. See row.py."""

from gridbuild.compiler.operations import exceptions, functions, generators, mappings, numbers, sequences, sets, strings
from gridbuild.compiler.operations.exceptions import EXCEPTIONS
from gridbuild.compiler.operations.mathematics import MATH
from gridbuild.compiler.operations.row import Row, Table

__all__ = ["EXCEPTIONS", "FUNCTIONS", "TABLES", "Row", "Table"]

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
FUNCTIONS: dict[str, tuple[Row, ...]] = {
    f"{module}.{row.name}": tuple(other for other in rows if other.name == row.name)
    for module, rows in _MODULES.items()
    for row in rows
}
