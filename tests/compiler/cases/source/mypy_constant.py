"""Branches on a name that mypy takes for a constant."""

PY2 = True


def run() -> str:
    if PY2:
        return "old"  # refused
    return "new"
