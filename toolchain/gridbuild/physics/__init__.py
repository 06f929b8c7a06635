"""Rigid bodies, by Rapier's deterministic build. These names are public; the modules behind them are not."""

from gridbuild.physics._bodies import Body, Contact
from gridbuild.physics._joints import Joint
from gridbuild.physics._world import RayHit, World

__all__ = ["Body", "Contact", "Joint", "RayHit", "World"]
