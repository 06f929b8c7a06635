"""Uses a three.js object before it exists."""

from gridbuild.three import Group


class Car(Group):
    def __init__(self) -> None:  # refused
        self.speed = 0.0
        super().__init__()
