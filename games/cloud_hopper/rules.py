"""One try at a level. Nothing here draws, so tests can play it with no page."""

from enum import Enum, auto
from typing import Final

from gridbuild.engine import Loop
from gridbuild.kit import Space, Trigger, Vec3

from .course import Enemy, Platform, coin_places
from .hero import Hero, Report, Wish
from .levels import Kind, Level

HEARTS: Final = 3
SAFE_SECONDS: Final = 1.6
STOMP_BOUNCE: Final = 11.0
MUSHROOM_BOUNCE: Final = 20.0


class State(Enum):
    PLAYING = auto()
    WON = auto()
    LOST = auto()


class Run:
    def __init__(self, loop: Loop, level: Level, report: Report) -> None:
        self.level = level
        self.space = Space(loop)
        self.platforms = [Platform(self.space, piece) for piece in level.pieces]
        self.enemies = [Enemy(self.space, piece, n) for piece in level.pieces for n in range(len(piece.enemies))]
        self.coins = [self._coin(place) for place in coin_places(level)]
        self.checkpoint = level.path[0].at
        self.hero = Hero(self.space, self.checkpoint, report)
        self.state = State.PLAYING
        self.hearts = HEARTS
        self.collected = 0
        self.seconds = 0.0
        # How much longer enemies do no harm.
        self.safe = 0.0
        self._loop = loop
        self._report = report
        self._abyss = min(piece.at.y for piece in level.pieces) - 8
        for piece in level.pieces:
            self._add_feature(piece.has, piece.at)

    def step(self, wish: Wish, dt: float) -> None:
        is_playing = self.state is State.PLAYING
        for platform in self.platforms:
            platform.move(self._loop.time)
        for enemy in self.enemies:
            enemy.move(self._loop.time)
        was_falling = self.hero.body.velocity.y < 0
        self.hero.step(wish if is_playing else Wish(), dt)
        self.safe = max(0.0, self.safe - dt)
        if is_playing:
            self.seconds += dt
            self._loosen_tile()
            self._meet_enemies(was_falling)
            if self.hero.body.position.y < self._abyss:
                self._fall()

    def _coin(self, place: Vec3) -> Trigger:
        def collect(_: object) -> None:
            coin.cancel()
            self.collected += 1
            self._report("coin", place)

        coin = Trigger(self.space, place, radius=0.6)
        coin.on_enter(collect)
        return coin

    def _add_feature(self, name: str, at: Vec3) -> None:
        if name == "checkpoint":
            Trigger(self.space, at, size=(5, 9, 5)).on_enter(lambda _: self._reach_checkpoint(at))
        elif name == "mushroom":
            Trigger(self.space, at, radius=0.8).on_enter(lambda _: self._spring(at))
        elif name == "goal":
            Trigger(self.space, at + Vec3(0, 1.6, 0), radius=0.9).on_enter(lambda _: self._end(State.WON, "win"))

    def _reach_checkpoint(self, at: Vec3) -> None:
        if at != self.checkpoint:
            self.checkpoint = at
            self.hearts = HEARTS
            self._report("checkpoint", at)

    def _spring(self, at: Vec3) -> None:
        self.hero.bounce(MUSHROOM_BOUNCE)
        self._report("spring", at)

    def _loosen_tile(self) -> None:
        ground = self.hero.body.ground
        for platform in self.platforms:
            if ground and ground.solid is platform.solid and platform.piece.kind is Kind.TILE:
                if platform.stepped_on is None:
                    platform.stepped_on = self._loop.time
                    self._report("crumble", platform.piece.at)
                return

    def _meet_enemies(self, was_falling: bool) -> None:
        for enemy in self.enemies:
            if not enemy.trigger.inside:
                continue
            place = enemy.trigger.position
            if enemy.name == "slime" and was_falling:
                enemy.trigger.cancel()
                self.hero.bounce(STOMP_BOUNCE)
                self._report("stomp", place)
            elif not self.safe:
                self.safe = SAFE_SECONDS
                self.hero.knock_back(place)
                self._lose_heart("hurt")

    def _fall(self) -> None:
        self._lose_heart("fall")
        if self.hearts:
            self.hero.put_at(self.checkpoint + Vec3(0, 1.5, 0))
            self._report("return", self.checkpoint)

    def _lose_heart(self, cause: str) -> None:
        self.hearts -= 1
        self._report(cause, self.hero.body.position)
        if not self.hearts:
            self._end(State.LOST, "lose")

    def _end(self, state: State, event: str) -> None:
        if self.state is State.PLAYING:
            self.state = state
            self._report(event, self.hero.body.position)
