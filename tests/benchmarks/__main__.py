"""python -m tests.benchmarks [ROW...]: measures gridbuild beside plain JavaScript and prints Markdown."""

import compileall
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

import click

import gridbuild
from tests.benchmarks import (
    builds,
    collision,
    constructs,
    dev_loop,
    effects,
    garbage,
    logic,
    pages,
    physics,
    recordings,
    waiting,
)
from tests.benchmarks.bench import HERE, Bench, Figure, Table, run

ROWS = {
    "logic": logic.speed,
    "untyped": logic.untyped,
    "terse": logic.terse,
    "engines": logic.other_engines,
    "heap": logic.memory,
    "kernels": constructs.kernels,
    "waiting": waiting.idle_sequences,
    "characters": collision.characters,
    "bodies": physics.bodies,
    "particles": effects.particles,
    "garbage": garbage.garbage,
    "unused": effects.unused_kit,
    "download": pages.download,
    "first-frame": pages.first_frame,
    "rebuild": builds.rebuild,
    "release": builds.release,
    "scale": builds.scale,
    "help": builds.startup,
    "edit": dev_loop.edit,
    "large": dev_loop.large,
    "session": dev_loop.session,
    "cpython": recordings.under_cpython,
    "recording": recordings.recording,
}


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--turns", default=5, type=click.IntRange(min=1), show_default=True, help="Measurements of each side.")
@click.option(
    "--workload",
    "workloads",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="A .py file with a .mjs twin beside it, in place of those in workloads/. May be repeated.",
)
def main(rows, turns, workloads):
    """Measure the named rows, or all. The status is 1 if a target is missed."""
    # pip does this for an installed package. A checkout under PYTHONDONTWRITEBYTECODE would be compiled at each start.
    compileall.compile_dir(gridbuild.__path__[0], quiet=1)
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch).resolve(), turns, list(workloads) or sorted((HERE / "workloads").glob("*.py")))
        for name in dict.fromkeys(rows or ROWS):
            click.echo(f"Measuring {name}...", err=True)
            results += ROWS[name](bench)
    figures = [result for result in results if isinstance(result, Figure)]
    summary = Table(["what", "gridbuild", "beside", "ratio", "target", "met"], [_row(figure) for figure in figures])
    details = [result for result in results if isinstance(result, Table)]
    click.echo("\n\n".join(map(str, [_machine(), summary, *details])))
    sys.exit(any(figure.ratio > figure.limit for figure in figures))


def _row(figure):
    met = "yes" if figure.ratio <= figure.limit else "**no**"
    return [figure.what, figure.ours, figure.beside, f"{figure.ratio:.2f}x", f"{figure.limit:g}x", met]


def _machine():
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    return (
        f"Measured on {os.cpu_count()} cores of {model[1] if model else platform.machine()} under {platform.system()}, "
        f"with Python {platform.python_version()} and Node {run(['node', '--version']).strip().removeprefix('v')}."
    )


if __name__ == "__main__":
    main(prog_name="python -m tests.benchmarks")
