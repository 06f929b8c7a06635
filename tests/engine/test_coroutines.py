"""Sequences that are written with `async def`."""

import pytest

from gridbuild.engine import Asset, AssetError, Loop, start_sequence, wait


@pytest.mark.both_runtimes
def test_a_coroutine_waits_on_seconds_steps_conditions_timers_and_sequences() -> None:
    loop = Loop(step=0.25)
    times: list[float] = []

    async def helper(seconds: float) -> float:
        await wait(seconds)
        return loop.time

    async def cutscene() -> None:
        times.append(await helper(1))
        await wait()
        times.append(loop.time)
        await wait(lambda: loop.time >= 2)
        times.append(loop.time)
        timer = loop.after(0.5, lambda: None)
        await timer
        await timer
        times.append(loop.time)
        await start_sequence(loop, helper(1))
        times.append(loop.time)

    running = start_sequence(loop, cutscene())
    loop.paused = True
    loop.advance(9)
    assert times == []
    loop.paused = False
    loop.advance(9)
    assert times == [1.0, 1.25, 2.0, 2.5, 3.5]
    assert running.done


@pytest.mark.both_runtimes
def test_cancelling_runs_each_finally_and_nothing_more() -> None:
    loop = Loop()
    log: list[str] = []

    async def nested(depth: int) -> None:
        try:
            await (nested(depth - 1) if depth else wait(1))
            log.append("went on")
        finally:
            log.append(f"left {depth}")

    start_sequence(loop, nested(1)).cancel()
    loop.advance(2)
    assert log == ["left 0", "left 1"]


@pytest.mark.both_runtimes
def test_an_error_in_a_coroutine_leaves_the_loop() -> None:
    loop = Loop()

    async def broken():
        await wait()
        raise KeyError("door")

    start_sequence(loop, broken())
    with pytest.raises(KeyError):
        loop.advance(1)


@pytest.mark.both_runtimes
def test_an_awaited_asset_gives_its_value_or_raises() -> None:
    loop = Loop()
    level: Asset[str] = Asset("level.txt")
    lost: Asset[str] = Asset("lost.txt")
    log: list[str] = []

    async def load() -> None:
        log.append(await level + await level)
        try:
            await lost
        except AssetError as error:
            log.append(str(error))

    start_sequence(loop, load())
    loop.advance(1)
    assert log == []
    level._values = ["#"]
    level._notify()
    lost._error = AssetError("gone")
    loop.advance(1)
    assert log == ["##", "gone"]
