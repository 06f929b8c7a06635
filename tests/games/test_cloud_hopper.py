"""The rules, a scripted player who finishes every level, and the menus."""

import functools
import json
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from games.cloud_hopper import levels
from games.cloud_hopper.controls import KEYS, follow, steer
from games.cloud_hopper.course import Platform
from games.cloud_hopper.levels import Kind, Level, read_level, read_piece
from games.cloud_hopper.progress import Progress, Record
from games.cloud_hopper.rules import HEARTS, Run, State
from gridbuild.engine import Actions, Loop
from gridbuild.kit import Vec3
from gridbuild.testing import GamePage, OpenGame
from gridbuild.three import PerspectiveCamera

GAME = "cloud_hopper"
FOLDER = Path(levels.__file__).parent / "assets" / "levels"
LEVELS = [read_level(json.loads((FOLDER / f"{name}.json").read_bytes())) for name in ("meadow", "canyon", "summit")]
# The scripted player may change its keys this often.
TURN = 4 / 60
SMALL = (640, 400)
ISLAND = read_piece({"kind": "island", "at": [0, 0, 0], "size": 4})


class Player:
    """Plays a level by the game's own keys and camera, with no page."""

    def __init__(self, level: Level) -> None:
        self.actions = Actions(KEYS)
        self.loop = Loop(self.actions)
        self.events: list[str] = []
        self.run = Run(self.loop, level, lambda event, at: self.events.append(event))
        self.body = self.run.hero.body
        self.loop.on_step(lambda dt: self.run.step(steer(self.actions, self.rig, dt), dt))
        self.rig = follow(self.loop, PerspectiveCamera(), self.run)
        self.held: set[str] = set()

    def hold(self, keys: set[str], seconds: float = TURN) -> None:
        for key in self.held - keys:
            self.actions.release(key)
        for key in keys - self.held:
            self.actions.press(key)
        self.held = keys
        self.loop.advance(seconds)

    def hold_until(self, keys: set[str], is_done: Callable[[], object]) -> None:
        while not is_done():
            assert self.loop.time < 30
            self.hold(keys, 1 / 60)

    def peak(self, keys: set[str]) -> float:
        self.hold(keys, 1 / 60)
        self.hold_until(keys, lambda: self.body.velocity.y <= 0)
        return self.body.position.y


class Bot(Player):
    """Heads for the next piece of the path, waits until it is in reach, and jumps at edges and enemies."""

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.path = self.run.platforms[: len(level.path)]
        self.reached = 0
        self.tops: dict[Platform, Vec3] = {}

    def choose(self) -> set[str]:
        body, here = self.body, self.body.position
        for number, platform in enumerate(self.path):
            if platform.piece.has == "mushroom":
                if here.distance_to(platform.piece.at) < 2.5 and body.velocity.y > 12:
                    self.reached = number
            elif body.ground and body.ground.solid is platform.solid:
                self.reached = number
        last, ahead = self.path[self.reached], self.path[min(self.reached + 1, len(self.path) - 1)]
        # A raft will have moved on by the end of a jump.
        drift = (top_of(ahead) - self.tops.get(ahead, top_of(ahead))) / TURN
        self.tops = {platform: top_of(platform) for platform in self.path}
        aim = self.spot_on(ahead) + drift * min(0.7, here.distance_to(top_of(ahead)) / 7)
        gap = abs((aim - self.spot_on(last, aim)).with_y(0))
        gap -= ahead.piece.size - 1 if ahead.piece.has == "checkpoint" else 0
        is_moving = {last.piece.kind, ahead.piece.kind} & {Kind.RAFT, Kind.SPINNER}
        if body.on_ground and is_moving and (gap > 6.2 or aim.y > here.y + 1.6):
            aim = self.spot_on(last, aim) if last.piece.kind is Kind.ISLAND else top_of(last)
        way = (aim - here - body.velocity * 0.12).with_y(0)
        keys = set()
        if abs(way) > 0.45:
            right, forward = (way.normalized().dot(self.rig.direction(*axis)) for axis in ((1, 0), (0, 1)))
            shares = {"right": right, "left": -right, "forward": forward, "back": -forward}
            keys = {key for key, share in shares.items() if share > 0.38}
        return keys | ({"jump"} if self.wants_jump(way, aim) else set())

    def spot_on(self, platform: Platform, towards: Vec3 | None = None) -> Vec3:
        """A safe place to stand on it, on the side of `towards`."""
        piece, top = platform.piece, top_of(platform)
        way = ((towards or self.body.position) - top).with_y(0)
        if piece.kind is Kind.SPINNER:
            return top + way.projected(platform.solid.rotation * Vec3(0, 0, 1)).limited(piece.size - 1.5)
        if piece.kind is Kind.ISLAND and towards:
            return top + way.limited(piece.size - 0.8)
        return top if piece.kind is not Kind.ISLAND or piece.has else top + way.limited(piece.size - 1.6)

    def wants_jump(self, way: Vec3, aim: Vec3) -> bool:
        body, space = self.body, self.run.space
        if not body.on_ground:
            if "jump" in self.held:
                return body.velocity.y > 0
            time_left = max(0.0, body.position.y - aim.y) / 9
            return body.velocity.y < -2 and (abs(way) > 7 * time_left + 0.4 or body.position.y < aim.y)
        soon = body.position + way.limited(1.0)
        is_near = [
            soon.distance_to(each.place_at(self.loop.time + 0.1)) < 1.9 for each in self.run.enemies if each.is_alive
        ]
        is_edge = space.ray(soon + Vec3(0, 0.6, 0), (0, -1, 0), 1.5) is None
        return "jump" not in self.held and (is_edge or body.wall is not None or any(is_near))


def top_of(platform: Platform) -> Vec3:
    piece = platform.piece
    return platform.solid.position if piece.kind in (Kind.RAFT, Kind.BRIDGE) else piece.at


@functools.cache
def winning_play(number: int) -> tuple[Bot, list[set[str]]]:
    bot, script = Bot(LEVELS[number]), []
    while bot.run.state is State.PLAYING and bot.run.seconds < 120:
        script.append(bot.choose())
        bot.hold(script[-1])
    return bot, script


def replay(game: GamePage, script: list[set[str]]) -> None:
    held: set[str] = set()
    for keys, turns in groupby([*script, set()]):
        for key in held - keys:
            game.release(KEYS[key][0])
        for key in keys - held:
            game.hold(KEYS[key][0])
        held = keys
        game.advance(TURN * len(list(turns)))


def standing_on(*pieces: levels.Piece) -> Player:
    player = Player(Level("Test", "morning", 60, list(pieces), []))
    player.hold(set())
    return player


def test_a_held_jump_is_higher_than_a_tap_and_there_is_one_flip() -> None:
    player = standing_on(ISLAND)
    player.hold({"jump"}, 1 / 60)
    assert player.peak(set()) < 1.1
    player.hold(set(), 1)
    assert 1.8 < player.peak({"jump"}) < 2
    for _ in range(2):
        player.hold(set(), 1 / 60)
        assert 3.3 < player.peak({"jump"}) < 3.7
    assert player.events == ["jump", "land", "jump", "flip"]


@pytest.mark.parametrize(("late", "event"), [(0.08, "jump"), (0.2, "flip")])
def test_a_jump_still_counts_just_past_an_edge(late: float, event: str) -> None:
    player = standing_on(ISLAND)
    player.hold_until({"forward"}, lambda: not player.body.on_ground)
    player.hold({"forward"}, late)
    player.hold({"jump"})
    assert player.events == [event]


def test_a_jump_just_before_landing_is_kept() -> None:
    player = standing_on(ISLAND)
    player.peak({"jump"})
    player.hold_until(set(), lambda: player.body.position.y < 0.6)
    player.hold({"jump"}, 0.2)
    assert player.events == ["jump", "land", "jump"]


@pytest.mark.parametrize(("enemy", "event", "hearts"), [("slime", "stomp", HEARTS), ("burr", "hurt", HEARTS - 1)])
def test_only_a_slime_can_be_jumped_on(enemy: str, event: str, hearts: int) -> None:
    player = standing_on(replace(ISLAND, enemies=[enemy]))
    player.body.position = player.run.enemies[0].place_at(player.loop.time + 0.2) + Vec3(0, 1.8, 0)
    player.hold(set(), 0.4)
    assert (player.events, player.run.hearts) == ([event], hearts)


def test_a_fall_costs_a_heart_and_leads_back_to_the_checkpoint_until_none_is_left() -> None:
    player = standing_on(ISLAND, replace(ISLAND, at=Vec3(0, 0, -7), has="checkpoint", coins=1))
    player.hold_until({"forward"}, lambda: "return" in player.events)
    assert (player.run.hearts, player.run.collected, player.body.position) == (HEARTS - 1, 1, Vec3(0, 1.5, -7))
    player.hold_until({"forward"}, lambda: player.run.state is State.LOST)
    assert player.events.count("fall") == HEARTS


def test_stars_add_up_and_open_the_next_level() -> None:
    progress = Progress()
    progress.add(0, Record(30, has_all_coins=False, is_quick=True))
    progress.add(0, Record(90, has_all_coins=True, is_quick=False))
    assert (progress.records[0].stars, progress.records[0].seconds) == (3, 30)
    assert [progress.is_open(number) for number in range(3)] == [True, True, False]


@pytest.mark.parametrize("number", range(len(LEVELS)))
def test_the_scripted_player_beats_par_and_never_falls(number: int) -> None:
    bot, _ = winning_play(number)
    assert (bot.run.state, bot.events.count("fall")) == (State.WON, 0), f"it got to piece {bot.reached}"
    assert bot.run.seconds < bot.run.level.par


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.theme)
def test_every_detour_can_be_reached(level: Level) -> None:
    for number, piece in enumerate(level.detours):
        start = min(level.path + level.detours[:number], key=lambda each: each.to.distance_to(piece.at) - each.size)
        bot = Bot(replace(level, path=[replace(start, enemies=[]), piece], detours=[]))
        while not bot.reached:
            assert bot.run.seconds < 10 and "fall" not in bot.events, piece
            bot.hold(bot.choose())


def test_the_whole_game_is_won_under_cpython_and_in_the_browser(open_game: OpenGame, tmp_path: Path) -> None:
    game = open_game(GAME, size=SMALL, runtime="cpython")
    game.advance(0.1)
    for number, verdict in enumerate(["Level clear!", "Level clear!", "You did it!"]):
        bot, script = winning_play(number)
        game.press("Enter")
        replay(game, script)
        game.advance(2)
        assert (game.visible("result"), game.hud("verdict")) == (True, verdict)
        assert game.hud("coin-result") == f"{bot.run.collected} of {len(bot.run.coins)} coins"

    # The same keys at the same moments, which is much quicker than pressing each.
    game.save_recording(tmp_path / "won.json")
    in_browser = open_game(GAME, recording=tmp_path / "won.json")
    for name in ("verdict", "coin-result", "time-result"):
        assert in_browser.hud(name) == game.hud(name)

    game.reload()
    game.advance(0.1)
    assert all(game.hud(f"best-{number}") for number in range(len(LEVELS)))


def test_pause_stops_the_clock_and_a_chosen_key_is_kept(open_game: OpenGame) -> None:
    game = open_game(GAME, size=SMALL)
    game.advance(0.1)
    game.press("Enter")
    game.advance(1.5)
    game.press("Escape")
    game.advance(60)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        game.press(key)
    game.click("bind-jump")
    game.press("KeyJ")
    assert (game.hud("clock"), game.hud("key-jump")) == ("0:01", "J")
    game.reload()
    game.advance(0.1)
    game.press("Enter")
    game.hold("KeyJ", 0.3)
    assert game.read("fox")[1] > 1.5


def test_a_gamepad_starts_runs_jumps_and_pauses(open_game: OpenGame) -> None:
    def hold(button: int | None, tilt: float = 0.0) -> None:
        buttons = [{"value": int(number == button)} for number in range(16)]
        pad = {"id": "pad", "index": 0, "mapping": "standard", "axes": [0, -tilt, 0, 0], "buttons": buttons}
        game.page.evaluate("(pad) => { navigator.getGamepads = () => [pad]; }", pad)
        game.advance(0.3)

    game, a, start = open_game(GAME, size=SMALL), 0, 9
    for button in (None, a, None):
        hold(button)
    assert game.read("fox") == [0, pytest.approx(0), 0]
    hold(a, tilt=0.6)
    _, y, z = game.read("fox")
    assert (y > 1.5, -1.2 < z < -0.6) == (True, True)
    hold(start)
    assert game.visible("paused")


def test_two_thumbs_run_and_jump(open_game: OpenGame) -> None:
    game = open_game(GAME, size="portrait")
    game.advance(0.1)
    game.tap("level-0")
    game.advance(0.5)
    with game.tilt("stick", 0, -1), game.touch("jump"):
        game.advance(0.3)
    _, y, z = game.read("fox")
    assert (y > 1.5, z < -1) == (True, True)
    assert game.layout_faults() == []
