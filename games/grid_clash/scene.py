"""The floating board. It shows the game's state and decides nothing."""

import math

from gridbuild.engine import Frame, damp, dispose, lerp
from gridbuild.three import (
    AmbientLight,
    CircleGeometry,
    Color,
    DirectionalLight,
    FogExp2,
    Group,
    Mesh,
    MeshBasicMaterial,
    MeshStandardMaterial,
    Scene,
)
from gridbuild.three.addons import RoundedBoxGeometry

from .glow import make_glow
from .pieces import Piece
from .rules import Board, Mark

NAVY = 0x070D22
SPACING = 1.6
BASE_WIDTH = 5.56
TILE_COLOR = Color(0x1D48B4)
TILE_LIGHT = Color(0x081A52)
HOVER_COLOR = Color(0x2F74F0)
HOVER_LIGHT = Color(0x0F6FC4)


class Tile:
    def __init__(self, cell: int, geometry: RoundedBoxGeometry) -> None:
        self.cell = cell
        self.mesh = Mesh(geometry, MeshStandardMaterial(roughness=0.42, metalness=0.15))
        self.mesh.position.set((cell % 3 - 1) * SPACING, 0.0, (cell // 3 - 1) * SPACING)
        self.piece: Piece | None = None
        # From 0 at rest to 1 under the mouse.
        self.highlight = 0.0

    def draw(self, frame: Frame, hovered: bool) -> None:
        self.highlight = damp(self.highlight, 1.0 if hovered else 0.0, 18.0, frame.dt)
        self.mesh.material.color.lerpColors(TILE_COLOR, HOVER_COLOR, self.highlight)
        self.mesh.material.emissive.lerpColors(TILE_LIGHT, HOVER_LIGHT, self.highlight)


class BoardScene:
    def __init__(self) -> None:
        self.scene = Scene()
        self.scene.background = Color(NAVY)
        self.scene.fog = FogExp2(NAVY, 0.036)
        geometry = RoundedBoxGeometry(1.4, 0.2, 1.4, 3, 0.06)
        self.tiles = [Tile(cell, geometry) for cell in range(9)]
        self._board = Group().add(*_base(), *[tile.mesh for tile in self.tiles])
        self._glow = make_glow(0x1F63FF, 6.4)
        self._glow.position.y = -1.25
        self.scene.add(self._board, self._glow, _floor(), *_lights())

    def draw(self, frame: Frame, board: Board, hovered: int | None) -> None:
        self._board.rotation.y = 0.045 * math.sin(0.5 * frame.time)
        self._board.position.y = 0.04 * math.sin(0.9 * frame.time)
        self._glow.material.opacity = lerp(0.5, 0.72, 0.5 + 0.5 * math.sin(1.6 * frame.time))
        winning_lines = board.lines_of(Mark.CROSS) + board.lines_of(Mark.RING)
        for tile in self.tiles:
            tile.draw(frame, tile.cell == hovered)
            self._put(board.cells[tile.cell], tile, frame.time)
            if tile.piece is not None:
                tile.piece.draw(frame, any(tile.cell in line for line in winning_lines))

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
    dark = MeshStandardMaterial(color=0x14266E, emissive=0x030820, roughness=0.6, metalness=0.8)
    slab = Mesh(RoundedBoxGeometry(BASE_WIDTH, 0.6, BASE_WIDTH, 4, 0.12), dark)
    slab.position.y = -0.42
    # A dark plate covers all but the edge of a bright one, which leaves a line of light round the tiles.
    trim = _plate(BASE_WIDTH - 0.24, MeshStandardMaterial(color=0x000000, emissive=0x3FA0FF), -0.115)
    return [slab, trim, _plate(BASE_WIDTH - 0.31, dark, -0.105)]


def _plate(width: float, material: MeshStandardMaterial, height: float) -> Mesh:
    plate = Mesh(RoundedBoxGeometry(width, 0.3, width, 4, 0.15).scale(1.0, 0.02, 1.0), material)
    plate.position.y = height
    return plate


def _floor() -> Mesh:
    floor = Mesh(CircleGeometry(9.5, 96), MeshBasicMaterial(color=0x0B1642))
    floor.rotation.x = -math.pi / 2
    floor.position.y = -1.3
    return floor


def _lights() -> list[AmbientLight | DirectionalLight]:
    key = DirectionalLight(0xDCE9FF, 2.0)
    key.position.set(4.0, 9.0, 5.0)
    back = DirectionalLight(0x6F8CFF, 1.1)
    back.position.set(-5.0, 5.0, -6.0)
    return [AmbientLight(0x9DB6FF, 0.8), key, back]
