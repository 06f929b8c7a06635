import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.grid_thirty import cars, track
from games.grid_thirty.cars import Player, Pose, lane_pose
from games.grid_thirty.controls import Cockpit, Controls
from games.grid_thirty.rules import Race, ordinal, race_time
from games.grid_thirty.tools import make_car
from tests.games.drivers import STEP, follow_lane

ANY_CONTROLS = st.builds(Controls, st.sampled_from([1, 1, 0, -1]), st.integers(-1, 1), st.booleans())


def new_race(seed=0):
    random.seed(seed)
    return Race()


def drive(race, seconds, **how):
    for _ in range(round(seconds / STEP)):
        race.update(follow_lane(race, **how), STEP)


def hold(race, seconds, **controls):
    for _ in range(round(seconds / STEP)):
        race.update(Controls(**controls), STEP)


def carry(player, start, end, lane):
    """Slide the car along a lane, from one place round the oval to another."""
    for step in range(201):
        player.move_to(lane_pose(start + (end - start) * step / 200, lane))


def test_the_road_is_ten_wide_round_a_34_by_22_centre_line():
    assert [track.on_grass(x, 0) for x in (28.9, 29.1, 38.9, 39.1)] == [True, False, False, True]
    assert [track.on_grass(0, -z) for z in (16.9, 17.1, 26.9, 27.1)] == [True, False, False, True]


def test_the_player_starts_first_with_the_field_spread_behind():
    race = new_race()
    assert (race.place, race.lap, race.kmh) == (1, 1, 0)
    assert race.player.pose == Pose(0, 22, math.pi / 2)
    assert [round(car.progress * 30) for car in race.opponents] == list(range(-1, -30, -1))
    assert len({car.lane for car in race.opponents}) == 5
    assert len({car.pace for car in race.opponents}) == 29


@pytest.mark.parametrize("first", [{"throttle": 1}, {"throttle": -1}, {"steering": 1}, {"boost": True}])
def test_opponents_wait_for_the_first_input_and_then_keep_going(first):
    race = new_race()
    hold(race, 2)
    assert all(car.speed == 0 for car in race.opponents)
    hold(race, STEP, **first)
    hold(race, 10)
    assert race.place == 30


def test_opponents_stay_on_the_road_at_a_gently_changing_speed():
    race = new_race()
    hold(race, 3, steering=1)
    speeds = []
    for _ in range(600):
        race.update(Controls(), STEP)
        assert not any(track.on_grass(car.pose.x, car.pose.z) for car in race.opponents)
        car = race.opponents[0]
        speeds.append(math.hypot(car.pose.x - car.last_pose.x, car.pose.z - car.last_pose.z) / STEP / car.pace)
    assert 0.94 < min(speeds) < 0.98 and 1.02 < max(speeds) < 1.06


@pytest.mark.both_runtimes
def test_speed_is_capped_and_boost_lifts_the_cap_while_it_is_held():
    race = new_race()
    drive(race, 3)
    assert race.kmh == 176
    drive(race, 2, boost=True)
    assert race.kmh == 240
    drive(race, 1)
    assert race.kmh == 176


def test_friction_stops_the_car_and_the_brake_goes_on_into_reverse():
    race = new_race()
    hold(race, 0.5, throttle=1)
    hold(race, 0.5)
    assert 0 < race.player.speed < 7
    hold(race, 1)
    assert race.player.speed == 0
    hold(race, 1, throttle=-1, boost=True)
    assert (race.player.speed, race.kmh) == (-cars.REVERSE_SPEED, 56)


def test_steering_grows_with_speed_and_left_is_toward_the_infield():
    def turned(speed):
        player = Player()
        player.speed = speed
        player.drive(Controls(steering=-1), STEP)
        assert player.pose.z <= 22
        return player.pose.heading - player.last_pose.heading

    assert 0 == turned(0) < turned(8) < turned(22) < 2 * turned(8)


@pytest.mark.parametrize("lane", [-22, -9, 9, 40])
def test_grass_slows_the_car_and_eases_it_back(lane):
    player = Player()
    player.move_to(lane_pose(0, lane))
    player.speed = cars.BOOST_SPEED
    for _ in range(24):
        player.drive(Controls(throttle=1, boost=True), STEP)
    assert player.speed == cars.GRASS_SPEED

    player.move_to(lane_pose(0, lane))
    player.speed = 0
    for _ in range(300):
        player.drive(Controls(), STEP)
        assert abs(player.pose.z - player.last_pose.z) < 1
    assert player.pose.z == pytest.approx(27 if lane > 0 else 17, abs=0.05)


def test_a_car_that_the_grass_holds_still_shows_no_speed():
    race = new_race()
    race.player.move_to(Pose(0, 26, 0))
    hold(race, 8, throttle=1)
    assert (race.player.speed, race.kmh) == (cars.GRASS_SPEED, 0)


@pytest.mark.both_runtimes
def test_crossing_the_line_back_and_forth_gains_no_lap():
    race = new_race()
    for _ in range(5):
        carry(race.player, 0.1, -0.1, lane=0)
        carry(race.player, -0.1, 0.1, lane=0)
    assert (race.lap, race.player.progress) == (1, pytest.approx(0.1))


@pytest.mark.parametrize("laps", [1, 4, -1, -4])
@pytest.mark.parametrize("lane", [-6, -20])
def test_circling_on_the_infield_gains_no_lap(laps, lane):
    race = new_race()
    carry(race.player, 0, 0.9, lane=0)
    carry(race.player, 0.9, 0.9 + laps, lane)
    assert race.lap == 1
    carry(race.player, 0.9, 0.9, lane=0)
    assert race.player.progress == pytest.approx(min(0.9, 0.9 + laps))


def test_a_cut_corner_counts_once_the_car_is_back_on_the_road():
    player = Player()
    carry(player, 0, 0.1, lane=-6)
    assert player.progress == 0
    carry(player, 0.1, 0.1, lane=0)
    assert player.progress == pytest.approx(0.1)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(-0.9, 0.9), st.floats(-21, 12)), max_size=12))
def test_no_path_gains_a_lap_without_going_round(legs):
    player = Player()
    gone_round = 0.0
    for laps, lane in legs:
        carry(player, gone_round, gone_round + laps, lane)
        gone_round += laps
        # Lanes are not scaled copies of the centre line, so their angles differ a little from its own.
        assert player.progress < gone_round + 0.25
    carry(player, gone_round, gone_round, lane=0)
    assert player.progress < gone_round + 1e-9
    assert math.remainder(player.progress - gone_round, 1) == pytest.approx(0, abs=1e-9)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.lists(st.tuples(ANY_CONTROLS, st.integers(1, 90)), min_size=5, max_size=20))
def test_any_driving_keeps_the_place_true_and_the_car_near_the_road(seed, script):
    race = new_race(seed)
    for controls, steps in script:
        for _ in range(steps):
            race.update(controls, STEP)
        player = race.player
        standings = sorted([player, *race.opponents], key=lambda car: -car.progress)
        assert 1 <= race.place == standings.index(player) + 1 <= 30
        assert -cars.REVERSE_SPEED <= player.speed <= cars.BOOST_SPEED
        assert track.reach(player.pose.x, player.pose.z, 14) < 1 < track.reach(player.pose.x, player.pose.z, -14)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.both_runtimes
def test_clean_driving_with_boost_wins_and_sloppy_driving_does_not(seed):
    def place(**how):
        race = new_race(seed)
        while race.final_place is None:
            race.update(follow_lane(race, **how), STEP)
        return race.place

    assert place(boost=True) == 1
    assert 1 < place(boost=False) < 15
    assert place(boost=True, lane=9) == 30


@pytest.mark.both_runtimes
def test_after_the_third_lap_the_car_drives_on_and_the_result_stands():
    race = new_race()
    laps = []
    while race.final_place is None:
        laps.append(race.lap)
        race.update(follow_lane(race, boost=True), STEP)
    assert laps == sorted(laps) and set(laps) == {1, 2, 3}
    assert race.seconds == pytest.approx(len(laps) * STEP)
    drive(race, 9)
    assert race.seconds == pytest.approx(len(laps) * STEP)
    assert race.player.progress > 4
    carry(race.player, 0, -3, lane=0)
    hold(race, 5)
    assert (race.lap, race.place) == (3, 1)


@pytest.mark.both_runtimes
def test_ordinals():
    expected = "1st 2nd 3rd 4th 10th 11th 12th 13th 14th 20th 21st 22nd 23rd 24th 30th"
    assert [ordinal(int(word[:-2])) for word in expected.split()] == expected.split()


@pytest.mark.both_runtimes
def test_a_time_reads_as_on_a_stopwatch():
    assert [race_time(seconds) for seconds in (5.07, 59.999, 67.25)] == ["0:05.07", "1:00.00", "1:07.25"]


def test_touch_holds_the_throttle_until_a_key_takes_over():
    held = set()
    cockpit = Cockpit(held.__contains__)
    for actions, controls in [
        ((), Controls()),
        (("accelerate", "left", "boost"), Controls(1, -1, True)),
        (("left", "right"), Controls()),
        (("touch-right", "touch-boost"), Controls(1, 1, True)),
        ((), Controls(1)),
        (("touch-left", "touch-right"), Controls(-1)),
        (("brake",), Controls(-1)),
        ((), Controls()),
    ]:
        held.clear()
        held.update(actions)
        assert cockpit.read() == controls


def test_the_model_is_what_its_script_makes():
    assert make_car.MODEL.read_bytes() == make_car.encode(make_car.car_parts())
