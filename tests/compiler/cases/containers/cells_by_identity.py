"""A program that can tell equal tuples apart gets its own keys back."""


def run() -> str:
    cells = [(x, x + 1) for x in range(3)]
    table = {cell: 0 for cell in cells}  # noqa: C420
    return str([key is cell and cell in table for key, cell in zip(table, cells, strict=True)])
