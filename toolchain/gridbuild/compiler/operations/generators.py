"""Generators."""

from gridbuild.compiler.operations.row import Row, Table

TABLES = (
    Table(
        "typing.Generator",
        "isGenerator",
        rows=(
            Row("close", "generatorClose"),
            Row("send", "generatorSend", "value, /"),
            Row("throw", "generatorThrow", "error, /"),
        ),
    ),
)
