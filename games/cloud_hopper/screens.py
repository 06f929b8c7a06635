"""The title, a level, and the menus that lie over them."""

from functools import partial
from math import sin

from gridbuild.engine import Frame, Mouse, ease_in_out
from gridbuild.kit import Menu, Screen, Vec2, Vec3, tween

from .actors import Actors, figure
from .app import (
    Assets,
    actions,
    apply_settings,
    bindings,
    camera,
    hud,
    loop,
    progress,
    saved_progress,
    saved_settings,
    screens,
    settings,
    sounds,
    stage,
)
from .controls import REBINDABLE, follow, steer
from .progress import clock, record_of
from .rules import HEARTS, Run, State
from .scenery import Scenery
from .sky import Sky
from .themes import THEMES

SHAKES = {"hurt": 0.9, "stomp": 0.35, "spring": 0.2}


def open_menu(name: str) -> Menu:
    menu = Menu(name)
    menu.on_move(sounds["select"].play)
    return menu


def play(assets: Assets, number: int) -> None:
    sounds["select"].play(1.5)
    screens.go(lambda: Playing(assets, number))


class Title(Screen):
    def __init__(self, assets: Assets) -> None:
        super().__init__(hud="title")
        newest = max(number for number in range(len(assets.levels)) if progress.is_open(number))
        level = assets.levels[newest]
        theme = THEMES[level.theme]
        self.add(Sky(stage, loop, theme))
        self.add(Scenery(assets.props, level, theme))
        self.add(figure(assets, "fox", "idle")).rotateY(-0.25)
        for number, each in enumerate(assets.levels):
            record = progress.records.get(number)
            hud.set_enabled(f"level-{number}", progress.is_open(number))
            hud.set_text(f"name-{number}", each.name)
            hud.set_text(f"best-{number}", clock(record.seconds) if record else "")
            hud.set_variable(f"level-{number}", "--stars", record.stars if record else 0)
            hud.on_click(f"level-{number}", partial(play, assets, number))
        hud.on_click("open-settings", lambda: screens.push(Options, pause=False))
        open_menu("title").select(f"level-{newest}")

    def draw(self, frame: Frame) -> None:
        # The fox stands in the room that the menu leaves.
        aim = Vec3(0, 0.5, 0) if stage.height > stage.width else Vec3(-0.75 * camera.aspect, 1.1, 0)
        camera.position = aim + Vec3(0.5 * sin(frame.time / 4), 0.7, 4.2)
        camera.lookAt(aim)


class Playing(Screen):
    def __init__(self, assets: Assets, number: int) -> None:
        super().__init__(hud="playing")
        level = assets.levels[number]
        theme = THEMES[level.theme]
        self.assets = assets
        self.number = number
        self.run = Run(loop, level, self.react)
        self.rig = follow(loop, camera, self.run)
        self.add(Sky(stage, loop, theme))
        self.actors = self.add(Actors(assets, self.run, theme))
        self.add(Scenery(assets.props, level, theme))
        # Coins that come close together ring higher and higher.
        self.streak = 0
        self.last_coin = -9.0
        self.returned = 0.0
        mouse = Mouse(stage, actions)
        mouse.on_drag(self.rig.look)
        mouse.on_wheel(self.rig.zoom)
        actions.on_press("pause", self.pause)
        hud.set_text("level-name", level.name)

    def step(self, dt: float) -> None:
        self.run.step(steer(actions, self.rig, dt), dt)
        self.actors.step()

    def pause(self) -> None:
        if self.run.state is State.PLAYING:
            screens.push(lambda: Paused(self))

    def react(self, event: str, at: Vec3) -> None:
        self.actors.show(event, at)
        if event in SHAKES and settings.shake:
            self.rig.shake(SHAKES[event])
        match event:
            case "coin":
                self.streak = min(self.streak + 1, 7) if loop.time - self.last_coin < 1 else 0
                self.last_coin = loop.time
                sounds["coin"].play(2 ** (self.streak / 12))
            case "flip":
                sounds["jump"].play(1.35)
            case "return":
                self.returned = loop.time
                self.rig.snap()
            case "win" | "lose":
                sounds[event].play()
                self.finish()
            case _:
                sounds[event].play()

    def finish(self) -> None:
        def come_near(place: Vec2) -> None:
            self.rig.distance, self.rig.height = place

        if self.run.state is State.WON:
            progress.add(self.number, record_of(self.run))
            saved_progress.store(progress)
            # On an upright phone, the fox has to be seen above the result.
            near = Vec2(6.5, 0.5 if stage.height > stage.width else 1.8)
            tween(loop, Vec2(self.rig.distance, self.rig.height), near, 1.4, come_near, ease=ease_in_out)
        else:
            # The camera stays behind, and does not fall for ever.
            self.rig.cancel()
        loop.after(1.6, lambda: screens.push(lambda: Result(self), pause=self.run.state is State.LOST))

    def draw(self, frame: Frame) -> None:
        run = self.run
        self.actors.draw(frame)
        for heart in range(HEARTS):
            hud.set_class(f"heart-{heart}", "lost", heart >= run.hearts)
        hud.set_text("coins", f"{run.collected}/{len(run.coins)}")
        hud.set_class("coin-count", "bump", frame.time - self.last_coin < 0.12)
        hud.set_text("clock", clock(run.seconds))
        hud.set_variable("curtain", "--closed", round(max(0.0, 1 - 2.5 * (frame.time - self.returned)), 2))
        hud.set_class("level-name", "gone", frame.time > 2.5)
        hud.set_class("hint", "gone", self.number > 0 or frame.time > 9)
        hud.set_text("keys-hint", keys_hint())
        hud.set_class("touch", "unused", actions.device in ("keyboard", "gamepad"))


def keys_hint() -> str:
    if actions.device == "gamepad":
        return "A jumps, and again in the air. The right stick looks around."
    run = " ".join(bindings.label(name) for name in ("forward", "left", "back", "right"))
    return f"{run} to run. {bindings.label('jump')} jumps, and again in the air. Drag to look around."


class Paused(Screen):
    def __init__(self, playing: Playing) -> None:
        super().__init__(hud="paused")
        open_menu("paused").on_back(screens.pop)
        actions.on_press("pause", screens.pop)
        hud.on_click("resume", screens.pop)
        hud.on_click("again", lambda: play(playing.assets, playing.number))
        hud.on_click("open-settings", lambda: screens.push(Options))
        hud.on_click("quit", lambda: screens.go(lambda: Title(playing.assets)))


class Result(Screen):
    def __init__(self, playing: Playing) -> None:
        super().__init__(hud="result")
        assets, run, record = playing.assets, playing.run, record_of(playing.run)
        has_won, has_next = run.state is State.WON, playing.number + 1 < len(assets.levels)
        hud.set_text("verdict", "Out of hearts" if not has_won else "Level clear!" if has_next else "You did it!")
        hud.set_visible("medals", has_won)
        hud.set_text("coin-result", f"{run.collected} of {len(run.coins)} coins")
        hud.set_class("coin-result", "earned", record.has_all_coins)
        hud.set_text("time-result", f"{clock(run.seconds)}, par {clock(run.level.par)}")
        hud.set_class("time-result", "earned", record.is_quick)
        hud.set_visible("next", has_won and has_next)
        open_menu("result")
        hud.on_click("next", lambda: play(assets, playing.number + 1))
        hud.on_click("again", lambda: play(assets, playing.number))
        hud.on_click("quit", lambda: screens.go(lambda: Title(assets)))


class Options(Screen):
    def __init__(self) -> None:
        super().__init__(hud="settings")
        menu = open_menu("settings")
        menu.on_back(screens.pop)
        menu.on_slide("music", settings.music, self.set_music)
        menu.on_slide("effects", settings.effects, self.set_effects)
        menu.on_toggle("shake", settings.shake, self.set_shake)
        for name in REBINDABLE:
            hud.on_click(f"bind-{name}", partial(bindings.ask, name))
        hud.on_click("reset-keys", bindings.reset)
        hud.on_click("done", screens.pop)

    def set_music(self, volume: float) -> None:
        settings.music = volume
        self.keep()

    def set_effects(self, volume: float) -> None:
        settings.effects = volume
        self.keep()
        sounds["coin"].play()

    def set_shake(self, shake: bool) -> None:
        settings.shake = shake
        self.keep()

    def keep(self) -> None:
        apply_settings()
        saved_settings.store(settings)

    def draw(self, frame: Frame) -> None:
        for name in REBINDABLE:
            hud.set_text(f"key-{name}", "Press…" if bindings.waiting == name else bindings.label(name))
