"""Compares a bound method by identity."""


class Guard:
    def idle(self) -> None:
        pass

    def is_idle(self, state: object) -> bool:
        return state is self.idle  # refused
