"""`gridbuild build --report`: what each game's bytes are, and which of its loops run on values of unknown type."""

from collections.abc import Sequence
from pathlib import Path

from gridbuild.commands.report import say, say_text
from gridbuild.compiler.pipeline import compile_programs
from gridbuild.compiler.program import Program
from gridbuild.site.records import BuiltGame
from gridbuild.site.weights import Weight, file_weights, script_weights
from gridbuild.support.diagnostics import Code, render
from gridbuild.support.storage import user_cache


def report(root: Path, games: Sequence[BuiltGame]) -> None:
    # The build may have reused a script, and its types are not kept.
    programs = [Program(each.game.entry, root, big_ints=each.game.big_ints, notes_slow_loops=True) for each in games]
    for built, compiled in zip(games, compile_programs(programs, user_cache() / "compiler"), strict=True):
        say("")
        say_text(_table(built))
        notes = [note for note in compiled.diagnostics if note.code == Code.SPEED]
        say("")
        say_text(render(notes) or "No loop runs on a value of unknown type.")


def _table(built: BuiltGame) -> str:
    parts, files = script_weights(built), file_weights(built)
    rows = [
        *(_total(built.script, parts), *(Weight(f"  {each.name}", each.size, each.sent) for each in parts)),
        *files,
        _total("in all", [*parts, *files]),
    ]
    width = max(len(name) for name in (built.game.name, *(f"  {row.name}" for row in rows)))
    lines = [f"{'  ' + row.name:{width}}  {row.size:11,}  {row.sent:11,}" for row in rows]
    return "\n".join([f"{built.game.name:{width}}  {'bytes':>11}  {'gzipped':>11}", *lines])


def _total(name: str, weights: Sequence[Weight]) -> Weight:
    return Weight(name, sum(each.size for each in weights), sum(each.sent for each in weights))
