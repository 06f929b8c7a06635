"""Makes the dev server's scripts. For a game that is open it makes a patch if it can, and puts the bundling off."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gridbuild.bundle.records import Mode, Script
from gridbuild.bundle.scripts import bundle
from gridbuild.compiler.program import Compiled, Program
from gridbuild.project import Game
from gridbuild.server.inputs import concerns
from gridbuild.site.script_cache import scripts_for
from gridbuild.support.diagnostics import has_errors
from gridbuild.support.storage import digest, user_cache

if TYPE_CHECKING:
    from gridbuild.compiler.patching.changes import Patch
    from gridbuild.compiler.session import Session


@dataclass(frozen=True)
class Code:
    """A game's code, as its open pages run it."""

    # Differs whenever they have to be told something.
    stamp: str
    script: Script
    # None for a script from the project's cache.
    compiled: Compiled | None = None
    # False while `script` has the bundle of an earlier version, which only patches have brought up to date.
    is_bundled: bool = True
    # What leads here from the stamp `base`, or else why nothing but a replay does.
    patch: "Patch | None" = None
    base: str = ""
    reason: str = ""

    @property
    def texts(self) -> dict[str, str]:
        """Each Python file's latest text, by its path."""
        return dict(outline.source for outline in self.compiled.outlines.values()) if self.compiled else {}


class Compiler:
    """Is slow to load, and the server may start without it."""

    @cached_property
    def session(self) -> "Session":
        from gridbuild.compiler.session import Session

        return Session(user_cache() / "compiler")


@dataclass
class Coder:
    """For one build. Games are known by their entry files."""

    root: Path
    compiler: Compiler
    # Each game's last good code, and that of the games which have pages open.
    known: Mapping[Path, Code]
    running: Mapping[Path, Code]
    changed: Collection[Path]
    # Those that a page is waiting to load.
    wanted: Collection[Path]
    made: dict[Path, Code] = field(default_factory=dict)

    def scripts(self, games: Sequence[Game]) -> list[Script]:
        due = [game for game in games if game.entry not in self.made]
        uncached = [game for game in due if game.entry in self.running]
        scripts = scripts_for(self.root, due, "dev", make=self._make, uncached=uncached)
        for game, script in zip(due, scripts, strict=True):
            if game.entry not in self.made:
                known = self.known.get(game.entry)
                self.made[game.entry] = (
                    known if known and known.stamp == _stamp(script) else Code(_stamp(script), script)
                )
        return [self.made[game.entry].script for game in games]

    def only_patched(self, games: Sequence[Game]) -> list[Game]:
        """Those that are open, and whose new scripts ask nothing of their pages that the old ones did not."""
        games = [game for game in games if game.entry in self.running and game.entry.is_file()]
        pairs = zip(games, self.scripts(games), strict=True)
        return [game for game, script in pairs if _needs(script) == _needs(self.running[game.entry].script)]

    def _make(self, programs: Sequence[Program], mode: Mode, *, first: Path | None = None) -> list[Script]:
        if not programs:
            return []
        results = self.compiler.session.compile([replace(each, debug=True) for each in programs], self.running)
        codes = {
            program.entry: self._follow(program.entry, replace(result, preludes=program.preludes))
            for program, result in zip(programs, results, strict=True)
        }
        due = {entry: code for entry, code in codes.items() if not code.stamp or entry in self.wanted}
        scripts = bundle([code.compiled for code in due.values() if code.compiled], mode, self.root, first=first)
        for (entry, code), script in zip(due.items(), scripts, strict=True):
            codes[entry] = replace(code, stamp=code.stamp or _stamp(script), script=script, is_bundled=True)
        self.made |= codes
        return [code.script for code in codes.values()]

    def _follow(self, entry: Path, compiled: Compiled) -> Code:
        """With no stamp if it takes a new bundle."""
        from gridbuild.compiler.patching.changes import NeedsReplayError, patch_between

        old = self.running.get(entry)
        if not old or not old.compiled or has_errors(compiled.diagnostics):
            return Code("", Script(), compiled)
        # The bundler reads these, and may resolve an import by any package.json.
        others = {path for path in old.script.sources if not path.name.endswith(".py")}
        if concerns(self.changed, others) or any(path.name == "package.json" for path in self.changed):
            return Code("", Script(), compiled, reason="The game's JavaScript changed.")
        try:
            patch = patch_between(old.compiled, compiled)
        except NeedsReplayError as reason:
            return Code("", Script(), compiled, reason=str(reason))
        warnings = [each for each in old.script.diagnostics if each not in old.compiled.diagnostics]
        script = replace(old.script, diagnostics=[*compiled.diagnostics, *warnings], references=compiled.references)
        edited = [text for file, text in compiled.modules.items() if text != old.compiled.modules.get(file)]
        if not edited:
            return replace(old, script=script, compiled=compiled, reason="")
        return Code(digest("".join([old.stamp, *edited]).encode()), script, compiled, False, patch, old.stamp)


def _needs(script: Script) -> object:
    return script.code, script.diagnostics, {(each.kind, each.name) for each in script.references}


def _stamp(script: Script) -> str:
    return digest((script.code + script.source_map).encode())
