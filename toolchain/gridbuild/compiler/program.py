"""What goes into the compiler and what comes out. Importing this does not load mypy."""

from collections.abc import Iterable
from dataclasses import field
from pathlib import Path
from typing import Any

from gridbuild.compiler.resources import ResourceKind
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic
from gridbuild.support.package import PACKAGE

RUNTIME_SPECIFIER = "gridbuild-runtime"
RUNTIME_ENTRY = PACKAGE / "runtime" / "index.js"
# What the runtime reads as `import.meta.NAME`. Each turns on code that most programs do without.
RUNTIME_SWITCHES = ("setOrder", "border", "bigInts")
# Labels the statements of a debug build that the bundler must read and then drop. See js/debugging.py.
KEEP_NAMES_LABEL = "$keepNames"
# The module of a debug build that offers the program's libraries to patches.
LIBRARIES_FILE = "$libraries.js"


@dataclass(frozen=True)
class Prelude:
    """A JavaScript module to run ahead of a game, such as one that teaches three.js a format."""

    path: Path
    # It is left out unless the compiled code holds one of these texts.
    clues: tuple[str, ...] = ("",)

    def serves(self, modules: Iterable[str]) -> bool:
        return any(clue in text for text in modules for clue in self.clues)


@dataclass(frozen=True)
class Program:
    """An entry module and all that it imports."""

    entry: Path
    # The folder that absolute imports start from: the project. Without one, the entry is a lone
    # file with a private module name, whose neighbours it may import.
    root: Path | None = None
    # Export the entry's top-level functions under their own names.
    exports: bool = False
    # Text to compile in place of a file's own, line for line.
    overrides: tuple[tuple[Path, str], ...] = ()
    # Ints of any size. A big constant turns them on too.
    big_ints: bool = False
    # Add a note of `Code.SPEED` for each loop that runs on values of unknown type.
    notes_slow_loops: bool = False
    # For the fuzzer: check as it runs what the compiler has inferred. See lower/assertions.py.
    assertions: bool = False
    # Keep Python's names for a browser's debugger, stop at `breakpoint()`, and take patches. The mode "dev" sets it.
    debug: bool = False
    # For the bundler. The compiler does not read them.
    preludes: tuple[Prelude, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Reference:
    """A name known at build time that must exist outside the Python: in hud.html or under assets/."""

    kind: ResourceKind
    name: str
    # Where it is written. The caller fills in `message` and `hint` if the name is missing.
    place: Diagnostic


@dataclass
class Compiled:
    """One program's ES modules. With an error among the diagnostics, `modules` is empty."""

    # The key in `modules` to bundle from.
    entry: str = ""
    # Flat file name -> JavaScript, ending in an inline source map whose source is the Python file's
    # path from the root (`gridbuild/...` for our own). Modules import each other as "./name",
    # the runtime as RUNTIME_SPECIFIER, "three" and "three/addons/..." bare, and a hand-written
    # .js module by its absolute path.
    modules: dict[str, str] = field(default_factory=dict)
    # Those of RUNTIME_SWITCHES that are on.
    switches: frozenset[str] = frozenset()
    preludes: tuple[Prelude, ...] = ()
    # Of a debug build, by file: what compiler/patching/ compares to find what an edit has changed.
    outlines: dict[str, Any] = field(default_factory=dict)
    # Every file of the user's that was read, also when the build failed.
    sources: set[Path] = field(default_factory=set)
    references: list[Reference] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
