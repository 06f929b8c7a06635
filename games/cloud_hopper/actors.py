"""Draws all that moves in a run, and shows what happens in it. Nothing here decides anything about the game."""

from math import atan2, sin

from gridbuild.engine import Frame, damp_factor, ease_out_back, lerp_angle
from gridbuild.kit import AnimatedModel, Particles, Quat, Vec3, tween
from gridbuild.three import CircleGeometry, Color, Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, Object3D

from .app import Assets, camera, loop
from .course import Platform, box_size
from .hero import SPEED
from .levels import Kind, Piece
from .rules import Run, State
from .scenery import Prop
from .sky import halo
from .themes import Theme

UP = Vec3(0, 1, 0)
ONE = Vec3(1, 1, 1)
CONFETTI = [0xFF5C8A, 0xFFD23C, 0x35D6D0, 0xFFFFFF]


def figure(assets: Assets, name: str, clip: str) -> AnimatedModel:
    def cast_shadow(part: Object3D) -> None:
        part.castShadow = True

    model = AnimatedModel(loop, assets.figures[name])
    model.traverse(cast_shadow)
    model.play(clip)
    return model


class Fox(Group):
    def __init__(self, assets: Assets, run: Run) -> None:
        super().__init__()
        self._run = run
        self._model = figure(assets, "fox", "idle")
        self._model.rotation.y = run.hero.heading
        # Straight below, so that the player can tell where a jump will end.
        ink = MeshBasicMaterial(color=0x10142A, transparent=True, opacity=0.3, depthWrite=False)
        self._spot = Mesh(CircleGeometry(0.42, 20), ink)
        self.add(self._model, self._spot)
        run.hero.body.thing = self._model

    def squash(self, height: float) -> None:
        self._model.scale = (height**-0.5, height, height**-0.5)
        tween(loop, self._model.scale, ONE, 0.25, ease=ease_out_back)

    def animate(self) -> None:
        hero, model = self._run.hero, self._model
        if self._run.state is State.WON and hero.body.on_ground:
            model.play("cheer")
        elif self._run.state is State.LOST or hero.stunned:
            model.play("hurt", fade=0.05)
        elif hero.body.on_ground and hero.speed > 0.5:
            model.play("run", fade=0.1, speed=0.4 + 0.8 * hero.speed / SPEED)
        elif hero.body.on_ground:
            model.play("idle", fade=0.15)
        elif hero.body.velocity.y < -2:
            model.play("fall")
        else:
            model.play("jump" if hero.can_flip else "flip", fade=0.04, once=True)

    def draw(self, frame: Frame) -> None:
        run, model = self._run, self._model
        feet = Vec3.of(model.position)
        to_camera = camera.position - feet
        heading = atan2(to_camera.x, to_camera.z) if run.state is State.WON else run.hero.heading
        model.rotation.y = lerp_angle(model.rotation.y, heading, damp_factor(16, frame.dt))
        model.visible = run.state is not State.PLAYING or run.safe % 0.16 < 0.1
        below = run.space.ray(feet + UP * 0.3, -UP, 30)
        self._spot.visible = below is not None
        if below:
            self._spot.position = below.point + UP * 0.04
            self._spot.quaternion = Quat.looking(below.normal)


class Effects(Group):
    def __init__(self) -> None:
        super().__init__()
        self.dust = Particles(loop, size=(0.3, 0.7), opacity=(0.7, 0), life=(0.25, 0.5), spread=1.7, drag=3)
        self.sparks = Particles(
            loop, color=0xFFF3A0, end_color=0xFFA51F, size=(0.35, 0.05), life=(0.3, 0.7), speed=(2, 5), drag=3
        )
        self.goo = Particles(loop, color=0xB45CF0, size=(0.4, 0.1), speed=(3, 7), spread=1.2, gravity=UP * -20)
        self.confetti = Particles(
            loop, color=CONFETTI, life=(1.2, 2.2), speed=(4, 9), spread=0.9, gravity=UP * -7, drag=1
        )
        self.add(self.dust, self.sparks, self.goo, self.confetti)

    def show(self, event: str, at: Vec3) -> None:
        match event:
            case "jump" | "land" | "flip" | "spring" | "crumble":
                self.dust.burst(10, at + UP * 0.1)
            case "coin" | "hurt" | "return":
                self.sparks.burst(16, at)
            case "stomp":
                self.goo.burst(30, at)
            case "checkpoint":
                self.confetti.burst(60, at + UP * 1.5)
            case "win":
                self.confetti.burst(150, at + UP * 1.5)
                self.confetti.stream(70, at + Vec3(0, 0.5, -2))


class Actors(Group):
    def __init__(self, assets: Assets, run: Run, theme: Theme) -> None:
        super().__init__()
        self._run = run
        self._props = assets.props
        self._theme = theme
        self._fox = Fox(assets, run)
        self._effects = Effects()
        self._enemies = {enemy: figure(assets, enemy.name, "move") for enemy in run.enemies}
        coin = assets.props.mesh("coin", glow=0x7A5200)
        self._coins = InstancedMesh(coin.geometry, coin.material, len(run.coins))
        self._coins.castShadow = True
        self._coins.frustumCulled = False
        self._propellers: list[Object3D] = []
        # By where they stand.
        self._mushrooms: dict[Vec3, Object3D] = {}
        self._flags: dict[Vec3, Prop] = {}
        self._star = assets.props.mesh("star", glow=0x996600)
        self._glow = halo(2.8, 0xFFB020, 0.5)
        self.add(self._fox, self._effects, self._coins, self._star, self._glow, *self._enemies.values())
        for platform in run.platforms:
            self._add_deck(platform)
            self._add_feature(platform.piece)
        loop.every(0.11, self._kick_up_dust)

    def show(self, event: str, at: Vec3) -> None:
        self._effects.show(event, at)
        match event:
            case "land":
                self._fox.squash(0.68)
            case "spring":
                self._mushrooms[at].scale = (1.35, 0.5, 1.35)
                tween(loop, self._mushrooms[at].scale, ONE, 0.4, ease=ease_out_back)
            case "checkpoint":
                flag = self._flags[at]
                tween(loop, flag.position, at + Vec3(1.2, 1.9, 0), 0.6, ease=ease_out_back)
                tween(loop, flag.material.color, Color(0x19D5C0), 0.3)
            case "win":
                tween(loop, self._star.position, self._star.position + UP * 1.3, 0.8, ease=ease_out_back)

    def step(self) -> None:
        self._fox.animate()
        for enemy, model in self._enemies.items():
            if not enemy.is_alive and model.clip != "squash":
                model.play("squash", fade=0, once=True)
                tween(loop, model.scale, Vec3(), 0.2, delay=0.5)

    def draw(self, frame: Frame) -> None:
        time, matrix = frame.time, Matrix4()
        self._fox.draw(frame)
        for enemy, model in self._enemies.items():
            if enemy.is_alive:
                model.position = enemy.place_at(time)
                model.lookAt(enemy.place_at(time + 0.1))
        places = [coin.position for coin in self._run.coins if not coin.done]
        self._coins.count = len(places)
        for index, place in enumerate(places):
            phase = 3 * time + 0.5 * place.z
            matrix.makeRotationY(phase).setPosition(place.x, place.y + 0.08 * sin(phase), place.z)
            self._coins.setMatrixAt(index, matrix)
        self._coins.instanceMatrix.needsUpdate = True
        for propeller in self._propellers:
            propeller.rotation.y = 14 * time
        for flag in self._flags.values():
            flag.rotation.y = 0.25 * sin(4 * time)
        self._star.rotation.y = 2 * time
        self._glow.position = self._star.position
        self._glow.quaternion = camera.quaternion
        self._glow.translateZ(-0.8)

    def _kick_up_dust(self) -> None:
        hero = self._run.hero
        if hero.body.on_ground and hero.speed > SPEED / 2:
            self._effects.dust.burst(1, hero.body.position + UP * 0.1)

    def _add_deck(self, platform: Platform) -> None:
        kind, size, deck = platform.piece.kind, box_size(platform.piece), Group()
        if kind is Kind.TILE:
            top = self._props.mesh("tile", 0xFF9D7A)
        elif kind in (Kind.RAFT, Kind.SPINNER):
            top = self._props.mesh("raft")
            self._propellers.append(self._props.mesh("propeller").translateY(-0.65))
            deck.add(self._propellers[-1])
        else:
            return
        top.scale = size.with_y(1)
        self.add(deck.add(top.translateY(size.y / 2)))
        platform.solid.thing = deck

    def _add_feature(self, piece: Piece) -> None:
        if piece.has == "mushroom":
            self._mushrooms[piece.at] = self._place("mushroom", piece.at)
        elif piece.has == "checkpoint":
            self._place("pole", piece.at + Vec3(1.2, 0, 0))
            self._flags[piece.at] = self._place("flag", piece.at + Vec3(1.2, 0.7, 0))
        elif piece.has == "goal":
            self._place("pedestal", piece.at)
            self._star.position = piece.at + UP * 1.7
            self._effects.sparks.stream(10, self._star)

    def _place(self, name: str, at: Vec3) -> Prop:
        mesh = self._props.mesh(name)
        mesh.position = at
        self.add(mesh)
        return mesh
