"""What the bundler gives."""

from dataclasses import field
from pathlib import Path
from typing import Literal

from gridbuild.bundle.companions import Companion
from gridbuild.compiler.program import Reference
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic

# "readable" is "publish" without minifying. "dev" also leaves three.js and the runtime out, to be loaded prebundled,
# and keeps Python's names and `breakpoint()` for the browser's debugger.
Mode = Literal["publish", "readable", "dev"]


@dataclass
class Script:
    """With an error among the diagnostics, `code` is not to be used."""

    code: str = ""
    # Empty if it was not asked for.
    source_map: str = ""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    # Every file of the user's that was read, Python and JavaScript.
    sources: set[Path] = field(default_factory=set)
    # What the library brings in from toolsets, as `@gridbuild/bvh/three-mesh-bvh`.
    packages: list[str] = field(default_factory=list)
    companions: list[Companion] = field(default_factory=list)
    # The files that have code in it, by name alone: `gridbuild.kit._controls.menu.js`, `DRACOLoader.js`.
    contents: list[str] = field(default_factory=list)

    def holds(self, module: str) -> bool:
        """Whether any code of this Python module has outlasted tree-shaking."""
        return f"{module}.js" in self.contents
