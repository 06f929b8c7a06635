"""The floating board. It shows the game's state and decides nothing."""

import math

from gridbuild.engine import Frame, damp, dispose
from gridbuild.three import (
    AmbientLight,
    Color,
    DirectionalLight,
    FogExp2,
    Group,
    Mesh,
    MeshPhongMaterial,
    Scene,
)
from gridbuild.three.addons import RoundedBoxGeometry

from .glow import GlowingDisc
from .pieces import Piece, Strike
from .rules import Board, Line, Mark

NAVY = 0x070D22
SPACING = 1.6
BASE_WIDTH = 5.56
FLOOR_COLOR = Color(0x0A143B)
FLOOR_GLOW = Color(0x2A6BFF)
TILE_COLOR = Color(0x1D48B4)
TILE_LIGHT = Color(0x081A52)
HOVER_COLOR = Color(0x2F74F0)
HOVER_LIGHT = Color(0x0F6FC4)
CURSOR_COLOR = 0xDFF3FF


class Tile:
    def __init__(self, cell: int, geometry: RoundedBoxGeometry) -> None:
        self.cell = cell
        self.mesh = Mesh(geometry, MeshPhongMaterial(specular=0x3355AA, shininess=40))
        self.mesh.position.set((cell % 3 - 1) * SPACING, 0.0, (cell // 3 - 1) * SPACING)
        self.piece: Piece | None = None
        # Each eases from 0 to 1: under the mouse or the cursor, in a winning line, and outside one.
        self.highlight = 0.0
        self._pride = 0.0
        self._shade = 0.0

    def draw(self, frame: Frame, offered: bool, winning_lines: list[Line]) -> None:
        has_won = any(self.cell in line for line in winning_lines)
        self.highlight = damp(self.highlight, 1.0 if offered else 0.0, 18.0, frame.dt)
        self._pride = damp(self._pride, 1.0 if has_won else 0.0, 6.0, frame.dt)
        self._shade = damp(self._shade, 1.0 if winning_lines and not has_won else 0.0, 6.0, frame.dt)
        light = 1.0 - 0.72 * self._shade
        self.mesh.material.color.lerpColors(TILE_COLOR, HOVER_COLOR, self.highlight).multiplyScalar(light)
        self.mesh.material.emissive.lerpColors(TILE_LIGHT, HOVER_LIGHT, self.highlight).multiplyScalar(light)
        if self.piece is not None:
            self.piece.draw(frame, self._pride, self._shade)


class BoardScene:
    def __init__(self) -> None:
        self.scene = Scene()
        self.scene.background = Color(NAVY)
        self.scene.fog = FogExp2(NAVY, 0.036)
        geometry = RoundedBoxGeometry(1.4, 0.2, 1.4, 1, 0.06)
        self.tiles = [Tile(cell, geometry) for cell in range(9)]
        base = _base()
        # Wider and lower than a tile, it shows as a rim round one.
        self._cursor = Mesh(geometry, MeshPhongMaterial(color=0x000000, emissive=CURSOR_COLOR))
        self._cursor.scale.set(1.13, 0.8, 1.13)
        self._struck: list[Line] = []
        self._strikes: list[Strike] = []
        self._board = Group().add(*base, self._cursor, *[tile.mesh for tile in self.tiles])
        self._floor = GlowingDisc(radius=9.5, reach=8.0, segments=56)
        self._floor.mesh.position.y = -1.3
        self.scene.add(self._board, self._floor.mesh, *_lights())
        # Drawn from the top down, a layer is not shaded where the one above hides it.
        for depth, layer in enumerate([*base, self._floor.mesh], 1):
            layer.renderOrder = depth

    def draw(self, frame: Frame, board: Board, offered: list[int], cursor: int | None) -> None:
        """The `offered` cells light up."""
        self._board.rotation.y = 0.045 * math.sin(0.5 * frame.time)
        self._board.position.y = 0.04 * math.sin(0.9 * frame.time)
        self._floor.paint(FLOOR_COLOR, FLOOR_GLOW, 0.42 + 0.12 * math.sin(1.6 * frame.time))
        winning_lines = board.lines_of(Mark.CROSS) + board.lines_of(Mark.RING)
        for tile in self.tiles:
            self._put(board.cells[tile.cell], tile, frame.time)
            tile.draw(frame, tile.cell in offered, winning_lines)
        self._strike(winning_lines, frame)
        self._cursor.visible = cursor is not None
        if cursor is not None:
            self._cursor.position.copy(self.tiles[cursor].mesh.position)

    def _strike(self, lines: list[Line], frame: Frame) -> None:
        """Keep a bar through each of `lines`."""
        if lines != self._struck:
            for strike in self._strikes:
                dispose(strike.mesh)
            places = [tile.mesh.position for tile in self.tiles]
            self._struck = lines
            self._strikes = [Strike(places[first], places[last], frame.time) for first, _, last in lines]
            for strike in self._strikes:
                self._board.add(strike.mesh)
        for strike in self._strikes:
            strike.draw(frame)

    def _put(self, mark: Mark | None, tile: Tile, time: float) -> None:
        """Make the piece on `tile` agree with `mark`."""
        if tile.piece is not None and tile.piece.mark is not mark:
            dispose(tile.piece.group)
            tile.piece = None
        if tile.piece is None and mark is not None:
            tile.piece = Piece(mark, time)
            tile.piece.group.position.copy(tile.mesh.position)
            self._board.add(tile.piece.group)


def _base() -> list[Mesh]:
    dark = MeshPhongMaterial(color=0x0E1A52, emissive=0x030820, specular=0x14286E, shininess=24)
    slab = Mesh(RoundedBoxGeometry(BASE_WIDTH, 0.6, BASE_WIDTH, 1, 0.12), dark)
    slab.position.y = -0.42
    # A dark plate covers all but the edge of a bright one, which leaves a line of light round the tiles.
    plate = RoundedBoxGeometry(BASE_WIDTH - 0.24, 0.3, BASE_WIDTH - 0.24, 2, 0.15)
    trim = Mesh(plate, MeshPhongMaterial(color=0x000000, emissive=0x3FA0FF))
    trim.position.y = -0.115
    trim.scale.y = 0.02
    cover = Mesh(plate, dark)
    cover.position.y = -0.105
    cover.scale.set(0.987, 0.02, 0.987)
    return [cover, trim, slab]


def _lights() -> list[AmbientLight | DirectionalLight]:
    key = DirectionalLight(0xDCE9FF, 2.4)
    key.position.set(4.0, 9.0, 3.0)
    return [AmbientLight(0x9DB6FF, 1.1), key]
