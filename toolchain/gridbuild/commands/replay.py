"""`gridbuild replay`: play a recording under CPython, and show or debug the crash that it ends in."""

import bdb
import contextlib
import pdb
import sys
from pathlib import Path
from types import FrameType

import click

from gridbuild.commands.report import say, say_text
from gridbuild.project import find_project
from gridbuild.recording.file import Recording, read_recording
from gridbuild.testing.cpython.locals import with_locals
from gridbuild.testing.cpython.tab import CPythonTab
from gridbuild.testing.tab import Opening


def run(file: Path, *, debug: bool, until: float | None, in_browser: bool) -> None:
    recording = read_recording(file)
    project = find_project()
    game = recording.game_in(project)
    if in_browser:
        from gridbuild.commands.serve import show_replay

        show_replay(project, game, recording, until)
        return
    with contextlib.closing(CPythonTab(project, game, Opening.of(recording=recording))) as tab:
        crash: BaseException | None = None
        try:
            tab.start(recording)
            is_over = tab.replay(until)
            if not is_over and debug:
                say(f"Stopped at {until:g} s, on the next line of the game's to run. `continue` plays the rest.")
                _stop_in_the_game(tab)
                is_over = tab.replay()
        except KeyboardInterrupt as interruption:
            # This is how to find where a game hangs.
            is_over, crash = True, interruption.with_traceback(tab.game_frames(interruption.__traceback__))
        except bdb.BdbQuit:
            return
        finally:
            if debug:
                sys.settrace(None)
        faults = tab.take_faults()
        crash = crash or next((fault.error for fault in faults if fault.error), None)
        for fault in faults:
            if not fault.error:
                say_text(f"{fault}\n")
        if crash:
            say_text(with_locals(crash, project.root))
            if debug and crash.__traceback__:
                pdb.post_mortem(crash.__traceback__)
        else:
            _report_ending(tab, recording, is_over=is_over)
    if crash or faults:
        click.get_current_context().exit(1)


def _stop_in_the_game(tab: CPythonTab) -> None:
    def watch(frame: FrameType, event: str, argument: object) -> object:
        if not tab.modules.is_the_games(frame):
            return None
        if event == "call":
            return watch
        debugger = pdb.Pdb(skip=["gridbuild.*"])
        debugger.set_trace(frame)
        debugger.set_step()
        return debugger.trace_dispatch(frame, event, argument)

    sys.settrace(watch)  # type: ignore[arg-type]


def _report_ending(tab: CPythonTab, recording: Recording, *, is_over: bool) -> None:
    seconds = (tab.call("stats") or {}).get("time", 0)
    say(f"{'The replay ended' if is_over else 'Stopped'} at {seconds:.2f} s of game time, with no crash.")
    if is_over and recording.crash:
        say_text(f"The recorded game ended in this, which did not happen now: {recording.crash}")
    for name, text in tab.call("texts"):
        say_text(f"    {name}: {text[:100]}")
