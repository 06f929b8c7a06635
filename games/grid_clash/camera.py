"""A fixed camera that frames the board in whatever room the HUD leaves."""

import math

from gridbuild.three import PerspectiveCamera, Vector3

from .scene import BASE_WIDTH

# The board's near and far corners, with room for its sway and for the pieces on it.
REACH = BASE_WIDTH / 2 + 0.15
NEAR_TOP = Vector3(REACH, 0.0, REACH)
NEAR_BOTTOM = Vector3(REACH, -0.75, REACH)
FAR_TOP = Vector3(REACH, 0.1, -REACH)
# The share of the free room that the board fills.
FILL_WIDTH = 0.97
FILL_HEIGHT = 0.93


def make_camera() -> PerspectiveCamera:
    camera = PerspectiveCamera(45, 1, 0.5, 60)
    camera.position.set(0.0, 6.6, 6.8)
    camera.lookAt(0.0, 0.0, 0.0)
    camera.updateMatrixWorld()
    return camera


def frame_board(camera: PerspectiveCamera, width: int, height: int, hud_bottom: float) -> None:
    """Zoom until the board fills the width, or the height below the HUD, and centre it there."""
    half_width, _ = _slopes(camera, NEAR_TOP)
    _, bottom = _slopes(camera, NEAR_BOTTOM)
    _, top = _slopes(camera, FAR_TOP)
    room = max(height - hud_bottom, height / 3)
    pixels_per_slope = min(FILL_WIDTH * width / (2 * half_width), FILL_HEIGHT * room / (top - bottom))
    camera.fov = math.degrees(2 * math.atan(height / 2 / pixels_per_slope))
    shift_down = (height - room) / 2 + pixels_per_slope * (top + bottom) / 2
    camera.setViewOffset(width, height, 0, -shift_down, width, height)


def _slopes(camera: PerspectiveCamera, point: Vector3) -> tuple[float, float]:
    """How far right and up `point` lies for each unit that it is ahead of the camera."""
    seen = point.clone().applyMatrix4(camera.matrixWorldInverse)
    return seen.x / -seen.z, seen.y / -seen.z
