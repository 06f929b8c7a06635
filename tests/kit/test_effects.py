"""Particles, bloom, sunlight, animated models and sound in the world: what is drawn and heard."""

import math

import pytest

from gridbuild.engine import Loop, dispose
from gridbuild.kit import AnimatedModel, Particles
from gridbuild.three import Object3D, Vector3
from gridbuild.three.addons import GLTFLoader
from tests.kit.recipes import SMALL
from tests.kit.robot import robot
from tests.support.canvas import color_at

BLACK = (0, 0, 0)
SPY_ON_SOUND = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { heard.push(this); start.call(this); };
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (next) { this.next = next; return connect.call(this, next); };
for (const name of ["setTargetAtTime", "linearRampToValueAtTime"]) {
  const change = AudioParam.prototype[name];
  AudioParam.prototype[name] = function (...given) { this.goal = given; return change.apply(this, given); };
}
const goal = (param) => param?.goal?.[0] ?? param?.value;
window.route = (node) => (node ? [node, ...route(node.next)] : []);
window.hear = (seconds) => {
  const nodes = route(heard.find((source) => Math.abs(source.buffer.duration - seconds) < 0.01));
  return [nodes.reduce((all, node) => all * (goal(node.gain) ?? 1), 1), goal(nodes.find((node) => node.pan)?.pan) ?? 0];
};
"""


def test_particles(recipe):
    game = recipe()
    game.advance(0)
    for _ in range(10):
        game.advance(0.1)
    trail = (3 * math.cos(0.8), 2 * math.sin(0.8), 0)
    assert min(color_at(game, trail)) > 40
    assert max(color_at(game, (0, -1, 0))) < 10
    calls = game.stats()["draw_calls"]
    game.press("Space")
    game.advance(0.05)
    red, green, _ = color_at(game, (0, 0, 0))
    assert red == 255 and green > 200
    assert game.stats()["draw_calls"] == calls + 1
    # No spark has come so far yet: this is their bloom.
    assert color_at(game, (0, -1, 0))[0] > 40
    game.advance(1.1)
    assert game.stats()["draw_calls"] == calls
    assert max(color_at(game, (0, -1, 0))) < 10


def test_particles__have_bloom_that_follows_the_window_and_its_pixel_ratio(recipe):
    game = recipe()
    game.page.evaluate(
        """() => {
          const { viewport } = WebGL2RenderingContext.prototype;
          window.sizes = [];
          WebGL2RenderingContext.prototype.viewport = function (...box) {
            sizes.push(box.slice(2));
            viewport.apply(this, box);
          };
        }"""
    )
    metrics = {"width": 300, "height": 200, "deviceScaleFactor": 2, "mobile": False}
    game.page.context.new_cdp_session(game.page).send("Emulation.setDeviceMetricsOverride", metrics)
    game.stats()
    game.page.evaluate("sizes.length = 0")
    game.stats()
    assert sorted(set(map(tuple, game.page.evaluate("sizes"))))[-2:] == [(150, 100), (600, 400)]


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: Particles(Loop(), life=(0, 1)), "a life and a size of more than 0"),
        (lambda: Particles(Loop(), speed=math.nan), "speed must be a finite number, not nan"),
        (lambda: Particles(Loop(), color=[]), "1 to 16 colours"),
        (lambda: Particles(Loop(), capacity=0), "capacity"),
        (lambda: Particles(Loop()).burst(5, (0, math.nan, 0)), "a place"),
        (lambda: Particles(Loop()).burst(5, (0, 0, 0), (0, 0, 0)), "direction"),
        (lambda: Particles(Loop()).stream(-1, (0, 0, 0)), "rate must be 0 or more"),
    ],
)
def test_bad_particles_raise_at_once(misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse()


@pytest.mark.both_runtimes
def test_a_stream_ends_with_its_source_and_with_its_particles():
    smoke, rocket = Particles(Loop()), Object3D()
    trail, chimney = smoke.stream(10, rocket), smoke.stream(10, (0, 0, 0))
    dispose(Object3D().add(rocket))
    assert (trail.done, chimney.done) == (True, False)
    dispose(smoke)
    assert chimney.done


def test_sunlight(recipe):
    game = recipe()
    game.advance(50)
    assert color_at(game, (496, 0, 0)) == BLACK
    assert min(color_at(game, (500, 0, 0))) > 80


def test_sunlight__moves_its_shadows_by_whole_texels(recipe):
    game = recipe(runtime="cpython")
    sun, places = game.main.stage.scene.children[-1], []
    for _ in range(5):
        game.advance(0.37)
        view = sun.shadow.camera
        view.position = sun.position
        view.lookAt(sun.target.position)
        view.updateMatrixWorld()
        places += [1024 * part for part in list(Vector3().project(view))[:2]]
    assert len({round(place) for place in places}) > 5
    assert places == pytest.approx([round(place) for place in places], abs=1e-6)


def test_animated_models(recipe):
    game = recipe()

    def shows(x, y):
        return color_at(game, (x, y, 0)) != BLACK

    game.advance(0.9)
    assert (shows(0, 1.2), shows(0, 0), shows(-2, 0), game.hud("clip")) == (True, False, True, "")
    game.advance(1)
    game.hold("KeyW", 0.5)
    assert (shows(2, 0), shows(0, 0), shows(-2, 0), game.hud("clip")) == (True, False, True, "Walk")


@pytest.fixture
def model(tmp_path):
    (tmp_path / "robot.glb").write_bytes(robot())
    loaded = []
    GLTFLoader().load(str(tmp_path / "robot.glb"), loaded.append)
    return loaded[0]


def test_a_cross_fade_that_is_interrupted_goes_on_from_where_it_was(model):
    loop = Loop(step=0.05)
    hero = AnimatedModel(loop, model)

    def bone_after(seconds):
        loop.advance(seconds)
        loop._draw(None)
        return pytest.approx(list(hero.getObjectByName("Bone").position)[:2])

    idling = hero.play("Idle")
    hero.play("Walk", fade=1)
    assert (bone_after(0.5), idling.done) == ([1, 0], True)
    waving = hero.play("Wave", fade=0.5, speed=2, once=True)
    assert bone_after(0) == [1, 0]
    assert bone_after(0.25) == [0.5, 0.25]
    assert (hero.play("Wave", speed=2, once=True), waving.done) == (waving, False)
    assert (bone_after(3), waving.done) == ([0, 1], True)
    hero.play("Wave")
    assert bone_after(2.25) == [0, 0.25]


def test_a_clip_is_played_once_while_it_is_asked_for_in_every_step_and_again_after_that(model):
    loop = Loop()
    hero, timers = AnimatedModel(loop, model, shadows=True), set()
    asking = loop.on_step(lambda dt: timers.add(hero.play("Wave", once=True)))
    loop.advance(2.5)
    asking.cancel()
    loop.advance(0.1)
    assert [timer.done for timer in (*timers, hero.play("Wave", once=True))] == [True, False]
    assert hero.getObjectByName("Body").castShadow


def test_an_unknown_clip_names_the_models_own(model):
    with pytest.raises(ValueError, match="unknown clip 'Run': the model has Idle, Walk, Wave"):
        AnimatedModel(Loop(), model).play("Run")


def test_music_and_effects_have_their_volumes_and_fade(open_game, recipes):
    game = open_game("stack", project=recipes, size=SMALL)
    game.page.evaluate(SPY_ON_SOUND)
    game.click((400, 300))
    for action in ("enter", "mix"):
        game.press(action)

    def loudness():
        return [game.page.evaluate("hear", seconds)[0] for seconds in (0.5, 1)]

    assert loudness() == pytest.approx([0.1, 0.25])
    assert game.page.evaluate("heard.at(-1).next.gain.goal[1]") >= 100
    game.press("quit")
    assert loudness() == pytest.approx([0, 0.25])


def test_sound_in_the_world(recipe):
    game = recipe()
    game.page.evaluate(SPY_ON_SOUND)

    def hear(seconds):
        return pytest.approx(game.page.evaluate("hear", seconds), abs=0.01)

    game.press("Space")
    assert (hear(0.25), hear(0.5)) == ([0.25, 0.8], [0.25, -0.8])
    game.advance(6)
    assert hear(0.5) == [0.81, 0.8]
    game.advance(10)
    assert hear(0.5) == [0, 0.8]
    # Music and effects part before the mixer's volume and mute, which they share.
    ends = "(back) => new Set(heard.map((source) => route(source).at(back))).size"
    assert [game.page.evaluate(ends, back) for back in (-3, -2)] == [2, 1]
