"""The parts that most games are made of, above the engine. These names are public; the modules behind them are not.

A module is bundled only when a game uses one of its names, so each part has a module of its own. Importing this
package runs no JavaScript: under CPython, the vectors need no Node.
"""

from gridbuild.kit._cameras import FirstPersonCamera, FollowCamera, OrbitCamera
from gridbuild.kit._collision.character import Character, Trigger
from gridbuild.kit._collision.space import Hit, Solid, Space
from gridbuild.kit._screens.screens import Screen, Screens
from gridbuild.kit._vectors import Quat, Vec2, Vec3

__all__ = [
    "Character",
    "FirstPersonCamera",
    "FollowCamera",
    "Hit",
    "OrbitCamera",
    "Quat",
    "Screen",
    "Screens",
    "Solid",
    "Space",
    "Trigger",
    "Vec2",
    "Vec3",
]
