"""Points, directions and rotations as values.

    Vec3(1, 2, 3) + Vec3(0, 1, 0) * 2    ->    Vec3(1.0, 4.0, 3.0)

`_to_javascript` gives what a value becomes on its way to JavaScript: see `toJs`, and `encode` in the bridge. Lengths
use `sqrt`, which is exact everywhere, and not `hypot`, which is not.

The compiler calls the operators directly, so they raise for an operand that does not fit. Where it knows that the
operand fits, it calls `_add`, `_sub` and `_mul`: an engine does without the vectors in the middle of an expression only
if it can inline all of it.
"""

from gridbuild.kit._vectors.quat import Quat, Rotation, unit_rotation
from gridbuild.kit._vectors.vec2 import Point2, Vec2
from gridbuild.kit._vectors.vec3 import Point, Vec3, box_size, finite, unit

__all__ = ["Point", "Point2", "Quat", "Rotation", "Vec2", "Vec3", "box_size", "finite", "unit", "unit_rotation"]
