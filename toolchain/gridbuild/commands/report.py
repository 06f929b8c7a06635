"""What the commands print. Results go to standard output; faults go to standard error."""

import errno
import re
from collections.abc import Iterable
from pathlib import Path

import click

from gridbuild.support.diagnostics import BuildError, Diagnostic, render, shown_path

# Control characters but for tab, newline and the start of a colour code, and halves of characters.
_UNPRINTABLE = re.compile(r"(?!\x1b\[[0-9;]*m)[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def say(text: str) -> None:
    click.echo(text)


def say_text(text: str) -> None:
    """What a page or a recording reports is shown as text, and cannot give the terminal commands."""
    say(_UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text))


def warn(diagnostics: Iterable[Diagnostic]) -> None:
    if text := render(diagnostics):
        click.echo(text + "\n", err=True)


def fail(error: Exception) -> None:
    if isinstance(error, BuildError):
        warn(error.diagnostics)
        errors = sum(diagnostic.severity == "error" for diagnostic in error.diagnostics)
        click.echo(f"Found {count(errors, 'error')}.", err=True)
    elif isinstance(error, OSError):
        where = f"{shown_path(Path(str(error.filename)))}: " if error.filename else ""
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        hint = "free some disk space" if full else "check the path and its permissions"
        click.echo(f"error: {where}{error.strerror or error}\nhint: {hint}, then try again", err=True)
    else:
        click.echo(f"error: {error}", err=True)


def size(length: int) -> str:
    return f"{length / 1e6:.1f} MB" if length >= 1e6 else f"{max(1, round(length / 1e3))} kB"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
