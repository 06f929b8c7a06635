"""`gridbuild check`: play each game at random in a browser, and report what goes wrong."""

import random
import shlex
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from gridbuild.commands.report import count, say, size, warn
from gridbuild.project import Game, Project, find_project
from gridbuild.recording.file import SUFFIX, replay_command, write_recording
from gridbuild.support.diagnostics import GridbuildError, shown_path
from gridbuild.testing.arcade import Arcade
from gridbuild.testing.browser import open_browser
from gridbuild.testing.faults import Fault, patience
from gridbuild.testing.inspection import Findings, inspect
from gridbuild.testing.tab import SIZES


def run(names: Sequence[str], *, seed: int | None) -> None:
    project = find_project()
    games = project.select(names)
    seed = random.randrange(1_000_000) if seed is None else seed
    screenshots = project.root / ".gridbuild" / "check"
    patience()  # A bad setting is better refused before the long part.

    with open_browser() as browser, Arcade(browser) as arcade:
        say(f"Building {count(len(games), 'game')}")
        warn(arcade.build(project, games))
        playable = [game for game in games if arcade.is_playable(game)]
        results = {game.name: _check(arcade, project, game, seed, screenshots) for game in playable}

    for game in playable:
        _report_faults(game, results[game.name], seed, screenshots)
    say("\n" + _table([_row(game.name, results.get(game.name, {})) for game in games]))
    if results:
        say(f"\nSeed {seed}. Screenshots are in {shown_path(screenshots)}/")
    if failed := [game.name for game in games if game.name not in results or _faults(results[game.name])]:
        raise GridbuildError(f"the check failed for {', '.join(failed)}")


def _check(arcade: Arcade, project: Project, game: Game, seed: int, screenshots: Path) -> dict[str, Findings]:
    by_size = {}
    for screen, (width, height) in SIZES.items():
        click.echo(f"Playing {game.name} at {screen} size ({width}x{height}) ... ", nl=False)
        picture = screenshots / f"{game.slug}-{screen}.png"
        findings = by_size[screen] = inspect(arcade, project, game, size=screen, seed=seed, screenshot=picture)
        path = _recording_path(screenshots, game, screen)
        path.unlink(missing_ok=True)
        if findings.recording:
            write_recording(path, findings.recording)
        say(count(len(findings.faults), "fault") if findings.faults else "ok")
        if findings.hung:
            break
    return by_size


def _recording_path(folder: Path, game: Game, screen: str) -> Path:
    return folder / f"{game.slug}-{screen}{SUFFIX}"


def _faults(by_size: dict[str, Findings]) -> dict[Fault, list[str]]:
    """Each fault once, with the screen sizes that showed it."""
    screens: dict[Fault, list[str]] = {}
    for screen, findings in by_size.items():
        for fault in findings.faults:
            screens.setdefault(fault, []).append(screen)
    return screens


def _report_faults(game: Game, by_size: dict[str, Findings], seed: int, folder: Path) -> None:
    name, faults = game.name, _faults(by_size)
    for fault, screens in faults.items():
        heading, _, rest = str(fault).partition("\n")
        click.echo(f"\n{name} ({', '.join(screens)}): {heading}\n{textwrap.indent(rest, '    ')}".rstrip(), err=True)
        if by_size[screens[0]].recording:
            click.echo(f"    To replay it: {replay_command(_recording_path(folder, game, screens[0]))}", err=True)
    if faults:
        click.echo(f"hint: repeat this with `gridbuild check {shlex.quote(name)} --seed {seed}`", err=True)


def _row(name: str, by_size: dict[str, Findings]) -> list[str]:
    if not by_size:
        return [name, "-", "-", "does not build"]
    download = max(findings.download for findings in by_size.values())
    draw_calls = [findings.draw_calls for findings in by_size.values() if findings.draw_calls is not None]
    faults = _faults(by_size)
    return [name, size(download), str(max(draw_calls, default="-")), count(len(faults), "fault") if faults else "ok"]


def _table(rows: list[list[str]]) -> str:
    rows = [["game", "download (gzip)", "draw calls", "result"], *rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        f"{name:<{widths[0]}}  {download:>{widths[1]}}  {draw_calls:>{widths[2]}}  {result}"
        for name, download, draw_calls, result in rows
    )
