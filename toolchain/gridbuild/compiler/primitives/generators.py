"""Generators."""

from gridbuild.compiler.primitives.primitive import Primitive, Table

TABLES = (
    Table(
        "typing.Generator",
        "isGenerator",
        primitives=(
            Primitive("close", "generatorClose"),
            Primitive("send", "generatorSend", "value, /"),
            Primitive("throw", "generatorThrow", "error, value=None, traceback=None, /"),
        ),
    ),
)
