"""The oval's geometry. It lies flat in x and z, and the race runs anticlockwise from the side nearest +z.

Places round the oval are measured in laps. A lane is a distance outward from the road's centre line.
"""

import math

RADIUS_X = 34.0
RADIUS_Z = 22.0
OUTER_EDGE = 5.0
INNER_EDGE = -5.0


def point_at(laps: float, lane: float) -> tuple[float, float]:
    angle = laps * math.tau
    return (RADIUS_X + lane) * math.sin(angle), (RADIUS_Z + lane) * math.cos(angle)


def tangent_at(laps: float, lane: float) -> tuple[float, float]:
    """The way a lane runs at a place. Its length is the distance that a whole lap would take at this rate."""
    angle = laps * math.tau
    return math.tau * (RADIUS_X + lane) * math.cos(angle), -math.tau * (RADIUS_Z + lane) * math.sin(angle)


def heading_at(laps: float, lane: float) -> float:
    along_x, along_z = tangent_at(laps, lane)
    return math.atan2(along_x, along_z)


def laps_to(x: float, z: float, laps: float) -> float:
    """The signed part of a lap from `laps` to a point, the short way round."""
    place = math.atan2(x / RADIUS_X, z / RADIUS_Z) / math.tau
    return (place - laps + 0.5) % 1.0 - 0.5


def reach(x: float, z: float, lane: float) -> float:
    """How far out a point is: 0 at the middle of the oval, 1 on the lane."""
    return math.hypot(x / (RADIUS_X + lane), z / (RADIUS_Z + lane))


def on_infield(x: float, z: float) -> bool:
    return reach(x, z, INNER_EDGE) < 1


def on_grass(x: float, z: float) -> bool:
    return on_infield(x, z) or reach(x, z, OUTER_EDGE) > 1


def nearest_edge(x: float, z: float) -> tuple[float, float]:
    """Where a point on the grass meets the road, when it is scaled about the middle of the oval."""
    scale = reach(x, z, INNER_EDGE if on_infield(x, z) else OUTER_EDGE)
    return (x / scale, z / scale) if scale else point_at(0.0, INNER_EDGE)
