"""Rigs that place a three.js camera at each frame.

A game steers by `yaw`, so that changes only in steps and at inputs, and never with the frame rate. The
exception is a camera that follows an object's front, since that is turned as it is drawn.
"""

import math
from typing import TYPE_CHECKING, Final, final

from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._time.easing import clamp, damp, damp_factor, lerp_angle
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.kit._checks import not_negative, number, positive
from gridbuild.kit._vectors import Vec3
from gridbuild.three import Camera, Euler, Object3D, Vector3

if TYPE_CHECKING:
    from gridbuild.kit._collision.character import Character
    from gridbuild.kit._collision.space import Space

# Short of straight up and down, where the view would flip.
_STEEPEST: Final = 1.5
# How far from a wall a camera stays, which is more than the corners of a usual near plane reach.
_CLEARANCE: Final = 0.25


class _Rig(Handle):
    def __init__(
        self, loop: Loop, camera: Camera, target: "Character | Object3D", height: float, yaw: float, pitch: float
    ) -> None:
        self.height = number(height, "height")
        self.yaw = number(yaw, "yaw")
        self.pitch = clamp(number(pitch, "pitch"), -_STEEPEST, _STEEPEST)
        self.camera: Final = camera
        self.target = target
        # Radians for each pixel of `look`.
        self.sensitivity = 0.005
        # A frame's sums are done in these, and so make no garbage.
        self._eye = Vector3()
        self._scratch = Vector3()
        self._angles = Euler()
        self._shake = 0.0
        self._shake_decay = 0.0
        # What the latest step has turned. Frames show it bit by bit, as they do the target's move.
        self._clock = loop._clock()
        self._turned_at = -1.0
        self._yaw_turned = 0.0
        self._pitch_turned = 0.0
        self._handles = [loop.on_draw(self._draw)]
        super().__init__(self._stop)

    def turn(self, right: float, up: float = 0.0) -> None:
        """Turn the view by so many radians."""
        yaw, pitch = self.yaw, self.pitch
        self._turn_at_once(right, up)
        if self._turned_at != self._clock.now:
            self._turned_at = self._clock.now
            self._yaw_turned = self._pitch_turned = 0.0
        self._yaw_turned += self.yaw - yaw
        self._pitch_turned += self.pitch - pitch

    def look(self, dx: float, dy: float) -> None:
        """Turn it by pixels: pass this to `Mouse.on_drag` or `Mouse.on_look`."""
        self._turn_at_once(dx * self.sensitivity, -dy * self.sensitivity)

    def direction(self, right: float, forward: float) -> Vec3:
        """The level direction in the world that the player means by these two axes. Its length is 1 at most."""
        sin, cos = math.sin(self.yaw), math.cos(self.yaw)
        return Vec3(right * cos - forward * sin, 0.0, -right * sin - forward * cos).limited(1.0)

    @property
    def forward(self) -> Vec3:
        """Where the view points."""
        return self.direction(0.0, 1.0) * math.cos(self.pitch) + Vec3(0.0, math.sin(self.pitch), 0.0)

    def shake(self, strength: float = 1.0, seconds: float = 0.4) -> None:
        """Tremble, and die down. A strength of 1 is a hard knock."""
        decay = not_negative(strength, "strength") / positive(seconds, "seconds")
        if strength >= self._shake:
            self._shake, self._shake_decay = strength, decay

    def _turn_at_once(self, right: float, up: float) -> None:
        self.yaw -= number(right, "right")
        self.pitch = clamp(self.pitch + number(up, "up"), -_STEEPEST, _STEEPEST)

    def _find_eye(self) -> Vector3:
        """The point above the target, as that is drawn."""
        target, eye = self.target, self._eye
        if isinstance(target, Object3D):
            target.getWorldPosition(eye)
        else:
            feet = target._shown_at()
            eye.set(feet.x, feet.y, feet.z)
        return eye.add(self._scratch.set(0.0, self.height, 0.0))

    def _place(self, dt: float) -> Vector3:
        return self._find_eye()

    def _draw(self, frame: Frame) -> None:
        yaw, pitch = self.yaw, self.pitch
        if self._turned_at == self._clock.now:
            self.yaw -= (1.0 - frame.blend) * self._yaw_turned
            self.pitch -= (1.0 - frame.blend) * self._pitch_turned
        self._show(frame)
        self.yaw, self.pitch = yaw, pitch

    def _show(self, frame: Frame) -> None:
        self.camera.position.copy(self._place(frame.dt))
        self._shake = max(0.0, self._shake - self._shake_decay * frame.dt)
        # A shake only turns the camera, so it cannot take it into a wall. Nor does it use up the game's random numbers.
        size, time = 0.03 * self._shake, frame.time
        pitch, yaw = self.pitch + size * math.sin(time * 71.0), self.yaw + size * math.sin(time * 53.0)
        roll = size * math.sin(time * 37.0)
        self.camera.quaternion.setFromEuler(self._angles.set(pitch, yaw, roll, "YXZ"))

    def _stop(self) -> None:
        for handle in self._handles:
            handle.cancel()


@final
class FirstPersonCamera(_Rig):
    """Sees from `height` above the target."""

    def __init__(
        self, loop: Loop, camera: Camera, target: "Character | Object3D", *, height: float = 1.6, yaw: float = 0.0
    ) -> None:
        super().__init__(loop, camera, target, height, yaw, 0.0)


class OrbitCamera(_Rig):
    """Looks at a point `height` above the target, from where the player turns it, and keeps out of `space`'s solids."""

    def __init__(
        self,
        loop: Loop,
        camera: Camera,
        target: "Character | Object3D",
        *,
        space: "Space | None" = None,
        distance: float = 6.0,
        height: float = 1.0,
        yaw: float = 0.0,
        pitch: float = -0.4,
        lag: float = 0.1,
    ) -> None:
        self.distance = positive(distance, "distance")
        self.lag = not_negative(lag, "lag")
        super().__init__(loop, camera, target, height, yaw, pitch)
        self._space = space
        self._usual_distance = distance
        self._focus = Vector3()
        self._has_focus = False
        # The share of its distance that walls leave it.
        self._room = 1.0

    def zoom(self, pixels: float) -> None:
        """Go further or nearer, within a third and three times the first distance: pass this to `Mouse.on_wheel`."""
        wanted = self.distance * math.exp(clamp(number(pixels, "pixels") / 1000.0, -3.0, 3.0))
        self.distance = clamp(wanted, self._usual_distance / 3.0, self._usual_distance * 3.0)

    def snap(self) -> None:
        """Catch up at once, as after the target has been put somewhere else."""
        self._has_focus = False
        self._room = 1.0

    def _place(self, dt: float) -> Vector3:
        eye = self._find_eye()
        if self._has_focus and self.lag:
            self._focus.lerp(eye, damp_factor(1.0 / self.lag, dt))
        else:
            self._focus.copy(eye)
        self._has_focus = True
        level = math.cos(self.pitch)
        back = self._scratch.set(math.sin(self.yaw) * level, -math.sin(self.pitch), math.cos(self.yaw) * level)
        # From the target itself, since the focus lags and may be round a corner.
        arm = back.multiplyScalar(self.distance).add(self._focus).sub(eye)
        room = self._free_share(eye, arm)
        self._room = min(room, damp(self._room, room, 4.0, dt))
        return eye.addScaledVector(arm, self._room)

    def _free_share(self, eye: Vector3, arm: Vector3) -> float:
        if self._space is None:
            return 1.0
        length = arm.length()
        hit = self._space.ray(eye, arm, length, radius=_CLEARANCE) if length else None
        return 1.0 if hit is None else hit.distance / length


@final
class FollowCamera(OrbitCamera):
    """An orbit camera that swings round by itself: behind an object's front, which is +z, or a character's path."""

    def __init__(
        self,
        loop: Loop,
        camera: Camera,
        target: "Character | Object3D",
        *,
        space: "Space | None" = None,
        distance: float = 6.0,
        height: float = 1.0,
        yaw: float = 0.0,
        pitch: float = -0.4,
        lag: float = 0.1,
        swing: float = 1.0,
    ) -> None:
        self.swing = not_negative(swing, "swing")
        super().__init__(
            loop, camera, target, space=space, distance=distance, height=height, yaw=yaw, pitch=pitch, lag=lag
        )
        self._handles.append(loop.on_step(self._swing))

    def _swing(self, dt: float) -> None:
        target = self.target
        if not isinstance(target, Object3D):
            # As if towed on a bar: going sideways turns it, and going towards it does not.
            self.turn(self.swing * target.velocity.dot(self.direction(1.0, 0.0)) * dt / self.distance)

    def _draw(self, frame: Frame) -> None:
        target = self.target
        if isinstance(target, Object3D):
            front = target.getWorldDirection(self._scratch)
            self.yaw = lerp_angle(self.yaw, math.atan2(-front.x, -front.z), damp_factor(4.0 * self.swing, frame.dt))
        super()._draw(frame)
