"""How the player's car and the opponents move. Distances are world units and times are seconds."""

import math
import random
from dataclasses import dataclass

from . import track
from .controls import Controls

TOP_SPEED = 22.0
BOOST_SPEED = 30.0
REVERSE_SPEED = 7.0
GRASS_SPEED = 9.0

ACCELERATION = 14.0
BOOST_ACCELERATION = 24.0
BRAKING = 30.0
FRICTION = 7.0
GRASS_DRAG = 60.0
GRASS_PULL = 1.6  # the share of the way back to the road that is covered in a second

TURN_RATE = 1.3  # radians a second
TURN_RATE_PER_SPEED = 0.035
FULL_GRIP_SPEED = 4.0  # steering fades out below this, so that a parked car cannot spin


@dataclass(frozen=True)
class Pose:
    x: float
    z: float
    heading: float  # radians from +z toward +x, so a left turn adds to it


def approach(value: float, goal: float, change: float) -> float:
    return min(value + change, goal) if value < goal else max(value - change, goal)


class Car:
    """Anything in the race. `last_pose` is a step old, for drawing between steps."""

    def __init__(self, progress: float, lane: float) -> None:
        self.progress = progress  # laps past the start line
        self.speed = 0.0
        self.pose = lane_pose(progress, lane)
        self.last_pose = self.pose

    def move_to(self, pose: Pose) -> None:
        self.last_pose = self.pose
        self.pose = pose


class Player(Car):
    def __init__(self) -> None:
        super().__init__(progress=0.0, lane=0.0)
        self.boosting = False
        self.ground_speed = 0.0  # less than the wheels' speed where the grass pulls against them
        self._swept = 0.0  # laps swept round the middle of the oval, on any surface
        self._left_road_at = 0.0

    def drive(self, controls: Controls, seconds: float) -> None:
        self.boosting = controls.boost and controls.throttle >= 0
        self._change_speed(controls.throttle, seconds)

        grip = max(-1.0, min(1.0, self.speed / FULL_GRIP_SPEED))
        turn_rate = (TURN_RATE + TURN_RATE_PER_SPEED * abs(self.speed)) * grip
        heading = self.pose.heading - controls.steering * turn_rate * seconds
        x = self.pose.x + math.sin(heading) * self.speed * seconds
        z = self.pose.z + math.cos(heading) * self.speed * seconds
        if track.on_grass(x, z):
            edge_x, edge_z = track.nearest_edge(x, z)
            x += (edge_x - x) * GRASS_PULL * seconds
            z += (edge_z - z) * GRASS_PULL * seconds
        self.ground_speed = min(abs(self.speed), math.hypot(x - self.pose.x, z - self.pose.z) / seconds)
        self.move_to(Pose(x, z, heading))

    def move_to(self, pose: Pose) -> None:
        """Move, and keep count of the way round. Ground gained on the infield counts only back on the road."""
        super().move_to(pose)
        self._swept += track.laps_to(pose.x, pose.z, self._swept)
        if not track.on_infield(pose.x, pose.z):
            self._left_road_at = self._swept
        elif self._swept > self._left_road_at + 0.5:
            self._swept -= 1.0  # this is circling, not a cut corner
        self.progress = min(self._swept, self._left_road_at)

    def _change_speed(self, throttle: int, seconds: float) -> None:
        if self.boosting:
            goal, rate = BOOST_SPEED, BOOST_ACCELERATION
        elif throttle > 0:
            goal, rate = TOP_SPEED, ACCELERATION
        elif throttle < 0:
            goal, rate = -REVERSE_SPEED, BRAKING
        else:
            goal, rate = 0.0, FRICTION
        if track.on_grass(self.pose.x, self.pose.z):
            goal = min(goal, GRASS_SPEED)
            if self.speed > GRASS_SPEED:
                rate = GRASS_DRAG
        self.speed = approach(self.speed, goal, rate * seconds)


class Opponent(Car):
    """Keeps to its lane, at a pace of its own that drifts a little up and down."""

    def __init__(self, progress: float, lane: float, pace: float) -> None:
        super().__init__(progress, lane)
        self.lane = lane
        self.pace = pace + random.uniform(-0.25, 0.25)
        self._surge = random.uniform(0.0, math.tau)

    def drive(self, seconds: float) -> None:
        self._surge += 1.3 * seconds
        goal = self.pace * (1 + 0.04 * math.sin(self._surge))
        self.speed = approach(self.speed, goal, ACCELERATION * seconds)
        along_x, along_z = track.tangent_at(self.progress, self.lane)
        self.progress += self.speed * seconds / math.hypot(along_x, along_z)
        self.move_to(lane_pose(self.progress, self.lane))


def lane_pose(laps: float, lane: float) -> Pose:
    x, z = track.point_at(laps, lane)
    return Pose(x, z, track.heading_at(laps, lane))
