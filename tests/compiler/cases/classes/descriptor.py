"""Defines hooks that change what attribute access means."""


class Watched:
    def __setattr__(self, name: str, value: object) -> None:  # refused
        pass

    def __getattribute__(self, name: str) -> object:  # refused
        return 1
