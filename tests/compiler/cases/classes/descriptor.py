"""Defines hooks that change what attribute access means."""


class Watched:
    def __setattr__(self, name: str, value: object) -> None:  # refused
        pass

    def __new__(cls) -> "Watched":  # refused
        return super().__new__(cls)  # refused

    def hit(self) -> int:
        return id(self)  # refused
