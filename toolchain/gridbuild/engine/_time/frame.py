"""What a game's `draw` function is told."""

from typing import Final, final


@final
class Frame:
    """Where game time stands when a frame is drawn."""

    def __init__(self, time: float, dt: float, blend: float) -> None:
        # Game time, which runs on smoothly between steps.
        self.time: Final = time
        # Game time since the previous frame.
        self.dt: Final = dt
        # How far this frame lies between the last step (0) and the next (1).
        self.blend: Final = blend
