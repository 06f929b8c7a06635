"""Tells esbuild where three.js and the runtime are, and bundles each once for the dev server."""

import functools
from collections.abc import Collection
from pathlib import Path

from gridbuild.bundle.esbuild import TARGET, bundled
from gridbuild.bundle.tools import node_modules
from gridbuild.compiler.program import RUNTIME_ENTRY, RUNTIME_SPECIFIER, RUNTIME_SWITCHES
from gridbuild.support.dataclass import dataclass
from gridbuild.support.storage import Memo, digest

# The switches that every game has on, and so the prebundled runtime too.
USUAL_SWITCHES = frozenset(["border"])

_THREE = "build/three.module.js"
# An alias to a folder bypasses the package's "exports", so these repeat them.
_THREE_SUBPATHS = {
    "three/addons": "examples/jsm",
    "three/examples": "examples",
    "three/src": "src",
    "three/webgpu": "build/three.webgpu.js",
    "three/tsl": "build/three.tsl.js",
}


@dataclass(frozen=True)
class Prebundled:
    """A whole library as one module, so that the dev server's rebuilds need not read it again."""

    specifier: str
    content: bytes

    @functools.cached_property
    def name(self) -> str:
        return f"{self.specifier}-{digest(self.content)[:10]}.js"


def three_file(specifier: str) -> Path | None:
    """The file of our copy of three.js that an import means, if it means one."""
    for name, path in ({"three/build": "build"} | _THREE_SUBPATHS | {"three": _THREE}).items():
        if specifier == name or specifier.startswith(f"{name}/"):
            return node_modules() / "three" / (path + specifier.removeprefix(name))
    return None


def switch_arguments(switches: Collection[str] = ()) -> list[str]:
    # The last is true only under CPython.
    return [f"--define:import.meta.{name}={str(name in switches).lower()}" for name in (*RUNTIME_SWITCHES, "isBridge")]


def library_arguments(
    switches: Collection[str], *, external: bool, draws: bool = True, runtime: Path = RUNTIME_ENTRY
) -> list[str]:
    """Every import of three.js gets our copy: two copies would fail each other's `instanceof` checks.

    Its build has the shorter shaders, but 250 kB of it cannot be shaken out. Its sources suit what never `draws`.
    """
    three = node_modules() / "three"
    aliases = {name: str(three / path) for name, path in _THREE_SUBPATHS.items()}
    aliases |= {"three": str(three / (_THREE if draws else "src/Three.js")), RUNTIME_SPECIFIER: str(runtime)}
    is_usual = USUAL_SWITCHES.issuperset(switches)
    left_out = [each for each in prebundled() if is_usual or each.specifier == "three"] if external else []
    aliases |= {library.specifier: f"./{library.name}" for library in left_out}
    aliases[f"three/{_THREE}"] = aliases["three"]
    return [
        *(f"--alias:{name}={path}" for name, path in aliases.items()),
        *(f"--external:*{library.name}" for library in left_out),
        *switch_arguments(switches),
    ]


@functools.cache
def prebundled() -> tuple[Prebundled, ...]:
    entry = node_modules() / "three" / _THREE
    memo = Memo("three", f"{entry} {TARGET}")
    if not (three := memo.recall()):
        memo.keep(three := bundled(entry, "--format=esm", TARGET, "--minify"))
    runtime = bundled(RUNTIME_ENTRY, "--format=esm", TARGET, *switch_arguments(USUAL_SWITCHES))
    return Prebundled("three", three), Prebundled(RUNTIME_SPECIFIER, runtime)
