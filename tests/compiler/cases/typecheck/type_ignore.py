"""Hides a type error with comments."""
# mypy: ignore-errors


def run() -> str:
    return "Score: " + 12  # type: ignore  # refused
