"""`type` sorts objects, where no number is among them."""


class Position:
    pass


def kinds(*parts: object) -> list[str]:
    return [type(part).__name__ for part in parts]


def run() -> str:
    return str(kinds(Position(), "a", None, [], {"a"}))
