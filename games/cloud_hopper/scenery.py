"""All of a level that stands still, from the props in assets/props.glb. Copies of a prop are drawn in one call."""

from dataclasses import dataclass
from math import ceil, tau
from random import Random

from gridbuild.kit import Quat, Vec3
from gridbuild.three import BufferGeometry, Color, Group, InstancedMesh, Matrix4, Mesh, MeshLambertMaterial
from gridbuild.three.addons import GLTF

from .course import TREE_SHARE, box_size
from .levels import Kind, Level, Piece
from .themes import Theme

Prop = Mesh[BufferGeometry, MeshLambertMaterial]

WHITE = 0xFFFFFF
TOO_SMALL_FOR_SHADOWS = ("patch", "tuft", "flower")


class Props:
    def __init__(self, model: GLTF) -> None:
        self.shapes: dict[str, BufferGeometry] = {
            part.name: part.geometry for part in model.scene.children if isinstance(part, Mesh)
        }

    def mesh(self, name: str, color: int = WHITE, glow: int = 0) -> Prop:
        mesh = Mesh(self.shapes[name], MeshLambertMaterial(vertexColors=True, color=color, emissive=glow))
        mesh.castShadow = mesh.receiveShadow = True
        return mesh


@dataclass(frozen=True)
class Copy:
    at: Vec3
    turn: Quat
    scale: Vec3
    color: int


class Scenery(Group):
    def __init__(self, props: Props, level: Level, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._dice = Random(len(level.pieces))
        self._copies: dict[str, list[Copy]] = {}
        for piece in level.pieces:
            if piece.kind is Kind.ISLAND:
                self._island(piece.at, piece.size)
                self._plant(piece)
            elif piece.kind is Kind.BRIDGE:
                self._bridge(piece)
            elif piece.kind is Kind.BLOCK:
                self._put("block", piece.at, box_size(piece), theme.stone, Quat())
                self._put("moss", piece.at, box_size(piece), theme.turf, Quat())
        self._build(props, has_shadows=True)
        self._distance(level)
        self._build(props, has_shadows=False)

    def _put(self, name: str, at: Vec3, scale: Vec3 | float, color: int = WHITE, turn: Quat | None = None) -> None:
        turn = Quat.from_euler(y=self._dice.uniform(0, tau)) if turn is None else turn
        size = scale if isinstance(scale, Vec3) else Vec3(scale, scale, scale)
        self._copies.setdefault(name, []).append(Copy(at, turn, size, color))

    def _island(self, at: Vec3, size: float) -> None:
        self._put("turf", at, Vec3(size, 1, size), self._theme.turf, Quat())
        self._put("crag", at - Vec3(0, 0.3 + 0.04 * size, 0), size, self._theme.crag)

    def _tree(self, at: Vec3, size: float) -> None:
        self._put("trunk", at, size)
        self._put(self._theme.crown, at, size, self._dice.choice(self._theme.leaves))

    def _plant(self, piece: Piece) -> None:
        dice, theme = self._dice, self._theme

        def somewhere(nearest: float, furthest: float) -> Vec3:
            return piece.around(dice.uniform(0, 360), dice.uniform(nearest, furthest))

        for angle in piece.trees:
            self._tree(piece.around(angle, TREE_SHARE), dice.uniform(0.9, 1.25))
            self._put("bush", piece.around(angle + 16, 0.86), dice.uniform(0.8, 1.2), theme.leaves[0])
            self._put("stone", piece.around(angle - 14, 0.88), dice.uniform(0.7, 1.3), theme.stone)
        for _ in range(int(piece.size)):
            width = piece.size * dice.uniform(0.14, 0.3)
            self._put("patch", somewhere(0.2, 0.65), Vec3(width, 0.5, width), theme.patch)
        for _ in range(int(piece.size * 3)):
            self._put("tuft", somewhere(0.4, 0.93), dice.uniform(0.7, 1.3), theme.patch)
            self._put("flower", somewhere(0.6, 0.93), dice.uniform(0.8, 1.3), dice.choice(theme.flowers))

    def _bridge(self, piece: Piece) -> None:
        turn, length = Quat.looking(piece.to - piece.at), piece.at.distance_to(piece.to)
        count = ceil(length / 0.6)
        for n in range(count):
            at = piece.at.lerp(piece.to, (n + 0.5) / count) + Vec3(0, 0.02, 0)
            self._put("plank", at, Vec3(2 * piece.size, 1, length / count), 0xEEE2D6 if n % 2 else WHITE, turn)
        for end in (piece.at, piece.to):
            for side in (-1, 1):
                self._put("post", end + turn * Vec3(side * piece.size, -0.1, 0), 1.0)

    def _distance(self, level: Level) -> None:
        """A sea of clouds below, and islands out of reach."""
        dice = self._dice
        middle = level.path[0].at.lerp(level.path[-1].at, 0.5).with_y(min(piece.at.y for piece in level.pieces))

        def somewhere(low: float, high: float) -> Vec3:
            return middle + Vec3(dice.uniform(-110, 110), dice.uniform(low, high), dice.uniform(-150, 110))

        def is_clear(at: Vec3) -> bool:
            return all(abs((at - piece.at).with_y(0)) > 26 for piece in level.pieces)

        for _ in range(90):
            self._put("cloud", somewhere(-30, -20), dice.uniform(5, 10), self._theme.cloud)
        for at in filter(is_clear, [somewhere(-8, 24) for _ in range(18)]):
            self._put("cloud", at, dice.uniform(2, 4), self._theme.cloud)
        for at in filter(is_clear, [somewhere(-8, 12) for _ in range(22)]):
            size = dice.uniform(3, 7)
            self._island(at, size)
            for side in (-0.45, 0.1, 0.5):
                self._tree(at + Vec3(side, 0, dice.uniform(-0.4, 0.4)) * size, dice.uniform(0.9, 1.6))

    def _build(self, props: Props, has_shadows: bool) -> None:
        for name, copies in self._copies.items():
            mesh = self._instances(name, props.shapes[name], copies)
            mesh.castShadow = has_shadows and name not in TOO_SMALL_FOR_SHADOWS
            mesh.receiveShadow = has_shadows
            self.add(mesh)
        self._copies = {}

    def _instances(self, name: str, shape: BufferGeometry, copies: list[Copy]) -> InstancedMesh:
        material = MeshLambertMaterial(vertexColors=True)
        if name == "cloud":
            material.color, material.emissive = 0x999999, Color(self._theme.cloud).multiplyScalar(0.68)
        mesh, matrix, color = InstancedMesh(shape, material, len(copies)), Matrix4(), Color()
        for index, copy in enumerate(copies):
            mesh.setMatrixAt(index, matrix.compose(copy.at, copy.turn, copy.scale))
            mesh.setColorAt(index, color.setHex(copy.color))
        return mesh
