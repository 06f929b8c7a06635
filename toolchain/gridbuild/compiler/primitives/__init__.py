"""What games may use of the built-in types and the standard modules, as data.

Each module has one record (see primitive.py), and the indexes here are made from those.
"""

from gridbuild.compiler.primitives.builtins import BUILTINS
from gridbuild.compiler.primitives.modules import MODULES
from gridbuild.compiler.primitives.primitive import Class, Module, Primitive, Table

STANDARD_MODULES: dict[str, Module] = {module.name: module for module in (BUILTINS, *MODULES)}
_ALL = STANDARD_MODULES.values()

# By the class's full name.
TABLES: dict[str, Table] = {table.fullname: table for module in _ALL for table in module.tables}
CLASSES: dict[str, Class] = {each.fullname: each for module in _ALL for each in module.classes}
SOURCES = frozenset(word for table in TABLES.values() for word in table.sources)

# By the name that a game imports: "math.sqrt".
FUNCTIONS: dict[str, tuple[Primitive, ...]] = {
    f"{module.name}.{primitive.name}": tuple(other for other in module.functions if other.name == primitive.name)
    for module in _ALL
    for primitive in module.functions
}
VALUES: dict[str, str] = {f"{module.name}.{name}": export for module in _ALL for name, export in module.values.items()}


def standard_class(fullname: str) -> Class:
    """An empty record for a class of which the runtime has nothing."""
    return CLASSES.get(fullname) or Class(fullname)
