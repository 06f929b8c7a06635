"""Fixed steps, timers and sequences, without a browser."""

import functools
import gc
import math
import sys
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridbuild.engine import Actions, Asset, Loop, Steps, start_sequence


@pytest.mark.parametrize("rate", [7, 30, 60, 144])
def test_a_minute_has_the_same_steps_at_any_frame_rate(rate):
    loop, steps = Loop(), []
    loop.on_step(steps.append)
    for _ in range(60 * rate):
        loop.advance(1 / rate)
    assert steps == [1 / 60] * 3600
    assert loop.time == pytest.approx(60)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 300), max_size=40))
def test_timers_do_not_depend_on_how_time_is_cut_into_frames(milliseconds):
    def ticks(frames):
        loop, times = Loop(), []
        loop.every(0.18, lambda: times.append(loop.time))
        for frame in frames:
            loop.advance(frame / 1000)
        return times

    assert ticks(milliseconds) == ticks([sum(milliseconds)])


def test_a_timer_fires_once_and_never_early():
    loop, fired = Loop(step=0.02), []
    timer = loop.after(0.42, lambda: fired.append(loop.time))
    loop.advance(0.41)
    assert (fired, timer.done) == ([], False)
    assert timer.progress == pytest.approx(41 / 42)
    loop.advance(5)
    assert (fired, timer.done, timer.progress) == ([pytest.approx(0.42)], True, 1.0)


@pytest.mark.parametrize(("interval", "calls"), [(0.18, 500), (0.005, 18_000)])
def test_a_repeating_timer_does_not_drift(interval, calls):
    loop, fired = Loop(), []
    loop.every(interval, lambda: fired.append(1))
    loop.advance(90)
    assert len(fired) == calls


def test_timers_fire_in_order_of_time_and_before_the_step():
    loop, order = Loop(step=1.0), []
    loop.on_step(lambda dt: order.append("step"))
    for name, delay in [("late", 0.9), ("early", 0.1), ("also late", 0.9)]:
        loop.after(delay, lambda name=name: order.append(name))
    loop.advance(1)
    assert order == ["early", "late", "also late", "step"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 50), max_size=60))
def test_any_timers_fire_by_their_time_and_then_by_their_start(hundredths):
    loop, fired = Loop(), []
    for number, delay in enumerate(hundredths):
        loop.after(delay / 100, functools.partial(fired.append, (delay, number)))
    loop.advance(1)
    assert fired == sorted((delay, number) for number, delay in enumerate(hundredths))


def test_a_handler_can_cancel_a_timer_that_is_due_in_the_same_step():
    loop, fired = Loop(step=1.0), []
    victim = loop.every(0.5, lambda: fired.append("victim"))
    loop.after(0.1, victim.cancel)
    loop.advance(3)
    assert (fired, victim.done) == ([], True)


def test_a_timer_that_restarts_itself_at_once_runs_once_a_step():
    loop, fired = Loop(step=1.0), []

    def again():
        fired.append(loop.time)
        loop.after(0, again)

    loop.after(0, again)
    loop.advance(3)
    assert fired == [1, 2, 3]


def test_pausing_stops_time_even_within_a_long_frame():
    loop = Loop(step=0.1)
    loop.after(0.3, lambda: setattr(loop, "paused", True))
    loop.advance(10)
    loop.advance(10)
    assert loop.time == pytest.approx(0.3)
    loop.paused = False
    loop.advance(0.1)
    assert loop.time == pytest.approx(0.4)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: Loop(step=0),
        lambda: Loop().after(-1, print),
        lambda: Loop().after(math.nan, print),
        lambda: Loop().every(0, print),
        lambda: Loop().advance(-0.1),
    ],
)
def test_impossible_times_are_refused(mistake):
    with pytest.raises(ValueError):
        mistake()


def test_a_sequence_waits_on_seconds_steps_conditions_timers_and_sequences():
    loop, log = Loop(step=0.25), []

    def inner():
        yield 0.5

    def story():
        log.append(loop.time)
        for wait in (lambda: 1, lambda: None, lambda: lambda: loop.time >= 3, lambda: loop.after(1, list)):
            yield wait()
            log.append(loop.time)
        yield start_sequence(loop, inner())
        log.append(loop.time)

    sequence = start_sequence(loop, story())
    assert log == [0]
    loop.advance(10)
    assert log == [0, 1, 1.25, 3, 4, 4.5]
    assert sequence.done


def test_the_waits_of_a_sequence_add_up_without_drift():
    loop = Loop()

    def beats():
        for _ in range(100):
            yield 0.11

    sequence = start_sequence(loop, beats())
    loop.advance(10.98)
    assert not sequence.done
    loop.advance(0.02)
    assert sequence.done


@pytest.mark.parametrize("from_inside", [False, True])
def test_a_cancelled_sequence_runs_its_finally_and_nothing_more(from_inside):
    loop, log = Loop(), []

    def story():
        try:
            yield 1
            if from_inside:
                sequence.cancel()
            yield 1
            log.append("went on")
        finally:
            log.append("tidied")

    sequence = start_sequence(loop, story())
    loop.advance(1.5)
    if not from_inside:
        sequence.cancel()
    assert log == ["tidied"]
    loop.advance(5)
    assert log == ["tidied"]


def patrol(loop: Loop, log: list[str]) -> Steps:
    try:
        yield 0.5
        yield loop.after(0.25, lambda: log.append("timer"))
        yield lambda: loop.actions.pressed("go")
        log.append(f"went at {loop.time:.2f}")
        yield None
        yield 9
    finally:
        log.append("tidied")


@pytest.mark.both_runtimes
def test_time_actions_and_sequences_are_the_same_in_both_runtimes():
    loop = Loop(Actions({"go": []}), step=0.25)
    log: list[str] = []
    sequence = start_sequence(loop, patrol(loop, log))
    loop.advance(2)
    loop.actions.press("go")
    loop.advance(1)
    sequence.cancel()
    assert log == ["timer", "went at 2.25", "tidied"]


def calls_during(action):
    """How many Python functions `action` calls: a measure of work that no busy machine disturbs."""
    events = []
    sys.setprofile(lambda frame, event, argument: events.append(event))
    try:
        action()
    finally:
        sys.setprofile(None)
    return events.count("call")


def test_what_is_not_due_costs_a_step_nothing():
    def wait_for(wait):
        yield wait

    def work_beside(idlers):
        loop = Loop()
        for _ in range(idlers):
            start_sequence(loop, wait_for(start_sequence(loop, wait_for(100))))
            start_sequence(loop, wait_for(loop.every(100, list)))
            start_sequence(loop, wait_for(Asset("on its way")))
        loop.advance(0.1)
        return calls_during(lambda: loop.advance(1))

    assert work_beside(500) == work_beside(1)


def test_timers_that_are_due_together_take_about_linear_work():
    def work_for(timers):
        loop = Loop()
        for number in range(timers):
            loop.after(0.5 + number % 7 / 1000, list)
        return calls_during(lambda: loop.advance(1))

    assert work_for(2000) < 15 * work_for(200)


def test_cancelled_timers_do_not_pile_up():
    loop, handlers = Loop(), weakref.WeakSet()
    for _ in range(1000):
        handlers.add(handler := functools.partial(list))
        timer = loop.after(3600, handler)
        loop.advance(loop.step)
        timer.cancel()
    gc.collect()
    assert len(handlers) < 10


def test_sequences_that_go_on_in_one_step_keep_the_order_of_their_start():
    loop, order = Loop(step=1.0), []

    def story(name, wait):
        yield wait
        order.append(name)

    for name, wait in [("a", 0.9), ("b", None), ("c", 0.1), ("d", lambda: True), ("never", math.inf)]:
        start_sequence(loop, story(name, wait))
    loop.after(0.5, lambda: order.append("timer"))
    loop.advance(9)
    assert order == ["timer", "a", "b", "c", "d"]


def test_sequences_that_wake_each_other_run_once_a_step():
    loop, signals, runs = Loop(step=1.0), [], []

    def rally():
        while len(runs) < 100:
            runs.append(loop.time)
            for signal in signals:
                signal.cancel()
            signals.append(loop.after(99, list))
            yield signals[-1]

    start_sequence(loop, rally())
    start_sequence(loop, rally())
    loop.advance(2)
    assert runs == [0, 0, 1, 1, 2, 2]
