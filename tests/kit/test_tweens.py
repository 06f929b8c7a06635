"""Tweens give the same values under CPython and compiled."""

import math

import pytest

from gridbuild.engine import Loop, ease_in, start_sequence
from gridbuild.kit import Quat, Vec2, Vec3, tween
from gridbuild.three import Color, Object3D
from tests.support.canvas import color_at


def test_tweens(recipe):
    game = recipe()
    game.advance(1)
    assert game.hud("gold") == "250 gold"
    # Between two steps.
    game.advance(0.01)
    assert game.hud("gold") == "255 gold"
    game.advance(0.49 + 21)
    assert color_at(game, (0, 1.7, 0)) == (255, 215, 0)


@pytest.mark.both_runtimes
class TestValues:
    def test_a_number_is_a_float_and_ends_exactly(self):
        loop = Loop(step=0.25)
        seen: list[str] = []
        moving = tween(loop, 0, 4, 1, lambda value: seen.append(f"{value}")).to(0.1, 0.5)
        assert f"{moving.value}" == "0.0"
        loop.advance(0.75)
        assert (moving.progress, moving.done) == (0.5, False)
        loop.advance(5)
        assert seen == ["1.0", "2.0", "3.0", "4.0", "4.0", "2.05", "0.1"]
        assert moving.done

    def test_the_kits_values(self):
        loop = Loop()
        flat, point = tween(loop, Vec2(), (2, 4), 1), tween(loop, Vec3(), Vec3(8, 0, 0), 1, ease=ease_in)
        turn = tween(loop, Quat(), Quat.from_axis_angle((0, 1, 0), 2), 1)
        loop.advance(0.5)
        assert (flat.value, point.value) == (Vec2(1, 2), Vec3(1, 0, 0))
        assert turn.value.angle_to(Quat()) == pytest.approx(1)

    def test_three_js_objects_change_in_place_and_a_new_tween_takes_over(self):
        loop, thing, color = Loop(), Object3D(), Color(0, 0, 0)
        first = tween(loop, thing.position, (10, 0, 0), 10)
        tween(loop, thing.rotation, (0, 4, 0), 2)
        tween(loop, thing.scale, 2, 1)
        tween(loop, color, 0xFF0000, 1, delay=0.5)
        loop.advance(1)
        tween(loop, thing.position, Vec3(1, 2, 0), 1)
        assert (first.done, thing.rotation.y, color.r) == (True, 2, 0.5)
        loop.advance(20)
        assert Vec3.of(thing.position) == Vec3(1, 2, 0)
        assert Vec3.of(thing.scale) == Vec3(2, 2, 2)

    def test_chains_repeat_without_drift_and_are_awaited(self):
        loop = Loop()
        log: list[str] = []

        async def watch():
            await tween(loop, 0, 1, 0.013).wait(0.012).repeat(200).then(lambda: log.append("then")).repeat(2)
            log.append(f"{loop.time:.3f}")

        start_sequence(loop, watch())
        loop.advance(11)
        assert log == ["then", "then", "10.000"]

    def test_cancelling_leaves_the_value_and_calls_nothing(self):
        loop = Loop()
        log: list[str] = []
        moving = tween(loop, 0, 2, 1).then(lambda: log.append("then"))
        loop.advance(0.5)
        moving.cancel()
        loop.advance(1)
        assert (moving.value, log) == (1, [])
        with pytest.raises(RuntimeError, match="is done"):
            moving.to(0, 1)

    def test_bad_arguments(self):
        loop = Loop()
        with pytest.raises(ValueError, match="0 seconds or more, not nan"):
            tween(loop, 0, 1, math.nan)
        with pytest.raises(ValueError, match="cannot start or end at nan"):
            tween(loop, Vec3(), (0, math.nan, 0), 1)
        with pytest.raises(TypeError, match="a vector of 3 numbers"):
            tween(loop, Vec3(), (1, 2), 1)
        with pytest.raises(ValueError, match="only if it takes some time"):
            tween(loop, 0, 1, 0).repeat()
