"""The command line. Each command hands over to its own module, imported late so that `--help` loads only click."""

import atexit
import contextlib
import gc
import io
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

_PATH = click.Path(path_type=Path, readable=False)


class _Commands(click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        if args is None and sys.getfilesystemencoding() == "ascii":
            # In this locale a path with an accent is not valid text, and mypy cannot take it.
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
        try:
            return super().main(args, *more, **options)
        except SystemExit as end:
            if args is None and not gc.isenabled() and isinstance(end.code, int):
                _leave_at_once(end.code)
            raise

    def invoke(self, ctx: click.Context) -> object:
        # A terminal that cannot show a character of the user's source still gets the message.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")

        from gridbuild.support.diagnostics import GridbuildError

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly.
        except (GridbuildError, OSError) as error:
            from gridbuild.commands.report import fail

            fail(error)
            ctx.exit(1)


def _skip_garbage_collection() -> None:
    """For a command that ends soon. Sweeping mypy's heap is a fifth of a short build."""
    gc.disable()


def _leave_at_once(status: int) -> None:
    """Ends such a command's process without freeing that heap object by object."""
    atexit._run_exitfuncs()
    with contextlib.suppress(OSError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridbuild", prog_name="gridbuild")
def main() -> None:
    """Turn 3D browser games written in Python into a static site.

    GAME is the name of a folder under games/, or that game's slug.
    """


@main.command()
@click.argument("name")
@click.option("--template", type=click.Choice(["platformer"]), help="Start from a whole game, not the small one.")
def new(name: str, template: str | None) -> None:
    """Start a game, and a project if there is none."""
    from gridbuild.commands.new import run

    run(name, template)


@main.command()
@click.argument("packages", nargs=-1, metavar="[PACKAGE]...")
def add(packages: tuple[str, ...]) -> None:
    """Install npm packages, and write their bindings in npm/.

    PACKAGE is a name, such as cannon-es, with a version after @ if it matters. With none, the bindings are made again.
    """
    from gridbuild.commands.add import run

    run(packages)


@main.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--out", type=_PATH, metavar="DIR", help="Where to write the site.  [default: dist/ in the project]")
@click.option("--report", is_flag=True, help="Show what each game's bytes are, and which loops lack types.")
def build(games: tuple[str, ...], out: Path | None, report: bool) -> None:
    """Build the site, or only the named games."""
    _skip_garbage_collection()
    from gridbuild.commands.build import run

    run(games, out, with_report=report)


@main.command()
@click.option("--watch", is_flag=True, help="Put every save into the running game. Leaves dist/ alone.")
@click.option("--fresh", is_flag=True, help="With --watch: after a reload, start afresh and do not replay.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="0 takes a free one.", show_default=True
)
@click.option(
    "--host",
    is_flag=False,
    flag_value="0.0.0.0",
    default="127.0.0.1",
    metavar="[ADDRESS]",
    help="Let other devices on the network in, such as a phone.",
)
@click.option("--open", "open_browser", is_flag=True, help="Open the site in a browser.")
def serve(watch: bool, fresh: bool, port: int, host: str, open_browser: bool) -> None:
    """Build the site and serve it on this machine."""
    from gridbuild.commands.serve import run

    if fresh and not watch:
        raise click.UsageError("--fresh needs --watch.")
    run(watch=watch, fresh=fresh, port=port, host=host, open_browser=open_browser)


@main.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--seed", type=int, metavar="N", help="Repeat the random play of an earlier check.")
def check(games: tuple[str, ...], seed: int | None) -> None:
    """Play the games in a browser and report faults."""
    from gridbuild.commands.check import run

    run(games, seed=seed)


@main.command()
@click.argument("file", type=_PATH)
@click.option("--pdb", "debug", is_flag=True, help="Stop in the debugger at the crash, or at --until.")
@click.option("--until", type=click.FloatRange(min=0), metavar="SECONDS", help="Stop at this game time.")
@click.option("--browser", "in_browser", is_flag=True, help="Show it in the game's page instead.")
def replay(file: Path, debug: bool, until: float | None, in_browser: bool) -> None:
    """Play a recording under CPython, and show where it crashes."""
    if debug and in_browser:
        raise click.UsageError("--pdb debugs under CPython, so it cannot go with --browser")
    if until is not None and not math.isfinite(until):
        raise click.BadParameter("it must be a number of seconds", param_hint="--until")
    from gridbuild.commands.replay import run

    run(file, debug=debug, until=until, in_browser=in_browser)


@main.command()
@click.argument("game")
@click.option("--out", type=_PATH, required=True, metavar="FILE", help="A .zip for itch.io, or one .html file.")
def pack(game: str, out: Path) -> None:
    """Write one game as a .zip or a single .html file."""
    if out.suffix.lower() not in (".zip", ".html"):
        raise click.BadParameter("the name must end in .zip or .html", param_hint="--out")

    _skip_garbage_collection()
    from gridbuild.commands.pack import run

    run(game, out)


@main.command("compile")
@click.argument("files", nargs=-1, required=True, type=_PATH, metavar="FILE...")
@click.option("--out", type=_PATH, required=True, metavar="DIR", help="Where to write <stem>.mjs for each file.")
@click.option("--big-ints", is_flag=True, help="Let ints grow past 2**53, at some cost in speed.")
@click.option("--readable", is_flag=True, hidden=True, help="Do not minify. For work on the compiler.")
def compile_files(files: tuple[Path, ...], out: Path, big_ints: bool, readable: bool) -> None:
    """Compile logic modules to JavaScript that Node can run."""
    _skip_garbage_collection()
    from gridbuild.commands.compile import run

    run(files, out, big_ints=big_ints, readable=readable)
