"""A level's pieces as solids, and where its coins and enemies are."""

from math import cos, degrees, pi, sin, tau
from typing import Final

from gridbuild.engine import ease_out
from gridbuild.kit import Quat, Solid, Space, Trigger, Vec2, Vec3
from gridbuild.three import LatheGeometry, Mesh

from .levels import Kind, Level, Piece

DECK: Final = 0.4
SPINNER_WIDTH: Final = 2.0
TREE_SHARE: Final = 0.8
# A tile trembles until the first of these times, drops until the second, and is back at the third.
TILE_DROPS: Final = 0.6
TILE_RETURNS: Final = 2.4
TILE_RESTS: Final = 3.4


class Platform:
    def __init__(self, space: Space, piece: Piece) -> None:
        self.piece = piece
        self.solid = _solid(space, piece)
        self.stepped_on: float | None = None
        for angle in piece.trees:
            space.add_box((0.4, 2, 0.4), piece.around(angle, TREE_SHARE) + Vec3(0, 1, 0))
        self._home = self.solid.position

    def move(self, time: float) -> None:
        piece = self.piece
        if piece.kind is Kind.RAFT:
            self.solid.position = self._home + (piece.to - piece.at) * (0.5 - 0.5 * cos(tau * time / piece.seconds))
        elif piece.kind is Kind.SPINNER:
            self.solid.rotation = Quat.from_euler(y=pi * time / piece.seconds)
        elif self.stepped_on is not None:
            since = time - self.stepped_on
            self.solid.position = self._home + _crumbling(since)
            if since > TILE_RESTS:
                self.stepped_on = None


def _crumbling(since: float) -> Vec3:
    if since < TILE_DROPS:
        return Vec3(0.03 * sin(since * 60), 0, 0)
    if since < TILE_RETURNS:
        return Vec3(0, -14 * (since - TILE_DROPS) ** 2, 0)
    return Vec3(0, -20 * (1 - ease_out((since - TILE_RETURNS) / (TILE_RESTS - TILE_RETURNS))), 0)


def box_size(piece: Piece) -> Vec3:
    width = 2 * piece.size
    match piece.kind:
        case Kind.BLOCK:
            return Vec3(width, width, width)
        case Kind.BRIDGE:
            return Vec3(width, DECK, piece.at.distance_to(piece.to))
        case Kind.SPINNER:
            return Vec3(SPINNER_WIDTH, DECK, width)
    return Vec3(width, DECK, width)


def _lathe(at: Vec3, outline: list[tuple[float, float]]) -> Mesh:
    """Round, from radii and their heights."""
    return Mesh(LatheGeometry([Vec2(radius, height) for radius, height in outline], 18).translate(*at))


def _solid(space: Space, piece: Piece) -> Solid:
    if piece.has == "goal":
        space.add_mesh(_lathe(piece.at, [(1.5, 0), (1.3, 0.18), (0, 0.2)]))
    if piece.kind is Kind.ISLAND:
        rim = piece.size
        outline = [(0, -1.3 * rim), (0.85 * rim, -0.4 - 0.3 * rim), (rim, -0.4), (rim, 0), (0, 0)]
        return space.add_mesh(_lathe(piece.at, outline))
    size = box_size(piece)
    if piece.kind is Kind.BRIDGE:
        turn = Quat.looking(piece.to - piece.at)
        return space.add_box(size, piece.at.lerp(piece.to, 0.5) - turn * Vec3(0, DECK / 2, 0), turn)
    return space.add_box(size, piece.at - Vec3(0, size.y / 2, 0))


def coin_places(level: Level) -> list[Vec3]:
    places: list[Vec3] = []
    for piece in level.pieces:
        for n in range(piece.coins):
            if piece.to != piece.at:
                places.append(piece.at.lerp(piece.to, (n + 1) / (piece.coins + 1)))
            else:
                places.append(piece.around(360 * n / piece.coins, 0.55 if piece.coins > 1 else 0))
    for before, piece in zip(level.path, level.path[1:], strict=False):
        way = (piece.at - before.to).with_y(0).normalized()
        start, arch = (before.at, 3.7) if before.has == "mushroom" else (before.to + way * before.size, 1.4)
        end = piece.at - way * piece.size
        for n in range(piece.trail):
            share = (n + 1) / (piece.trail + 1)
            places.append(start.lerp(end, share) + Vec3(0, arch * sin(pi * share), 0))
    return [place + Vec3(0, 0.8, 0) for place in places]


class Enemy:
    """A slime can be jumped on. A burr has spikes."""

    def __init__(self, space: Space, piece: Piece, number: int) -> None:
        self.name = piece.enemies[number]
        self.trigger = Trigger(space, piece.at, radius=0.42)
        self._piece = piece
        self._start = 360 * number / len(piece.enemies)
        self._radians_per_second = (-3.0 if self.name == "burr" else 1.8) / (piece.size * 0.55)

    @property
    def is_alive(self) -> bool:
        return not self.trigger.done

    def place_at(self, time: float) -> Vec3:
        return self._piece.around(self._start + degrees(self._radians_per_second * time), 0.55)

    def move(self, time: float) -> None:
        self.trigger.position = self.place_at(time) + Vec3(0, 0.5, 0)
