"""The parts that most games are made of, above the engine. These names are public; the modules behind them are not.

A module is bundled only when a game uses one of its names, so each part has a module of its own. Importing this
package runs no JavaScript: under CPython, the vectors need no Node.
"""

from gridbuild.kit._cameras import FirstPersonCamera, FollowCamera, OrbitCamera
from gridbuild.kit._collision.character import Character, Trigger
from gridbuild.kit._collision.space import Hit, Solid, Space
from gridbuild.kit._controls.bindings import KeyBindings
from gridbuild.kit._controls.menu import Menu
from gridbuild.kit._controls.stick import Stick
from gridbuild.kit._effects.animation import AnimatedModel
from gridbuild.kit._effects.bloom import Bloom
from gridbuild.kit._effects.listener import Listener
from gridbuild.kit._effects.particles import Particles
from gridbuild.kit._effects.sun import Sun
from gridbuild.kit._effects.tweens import Tween, tween
from gridbuild.kit._screens.screens import Screen, Screens
from gridbuild.kit._vectors import Quat, Vec2, Vec3

__all__ = [
    "AnimatedModel",
    "Bloom",
    "Character",
    "FirstPersonCamera",
    "FollowCamera",
    "Hit",
    "KeyBindings",
    "Listener",
    "Menu",
    "OrbitCamera",
    "Particles",
    "Quat",
    "Screen",
    "Screens",
    "Solid",
    "Space",
    "Stick",
    "Sun",
    "Trigger",
    "Tween",
    "Vec2",
    "Vec3",
    "tween",
]
