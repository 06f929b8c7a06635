"""Where `three` is found, for the compiler's output and for a project's own libraries alike."""

import functools
from pathlib import Path

from gridbuild.bundle.esbuild import run_esbuild
from gridbuild.bundle.tools import node_modules
from gridbuild.storage import digest, write_whole

# An alias to a folder bypasses the package's "exports", so these repeat them.
_SUBPATHS = {
    "three/addons": "examples/jsm",
    "three/examples": "examples",
    "three/src": "src",
    "three/webgpu": "build/three.webgpu.js",
    "three/tsl": "build/three.tsl.js",
}


def three_arguments(*, prebundled: bool) -> list[str]:
    """Every import of three.js gets our copy: two copies would fail each other's `instanceof` checks."""
    package = node_modules() / "three"
    arguments = [f"--alias:{name}={package / path}" for name, path in _SUBPATHS.items()]
    core = str(package / "build/three.module.js")
    if prebundled:
        name, _ = prebundled_three()
        core = f"./{name}"
        arguments.append(f"--external:*{name}")
    return [*arguments, f"--alias:three={core}", f"--alias:three/build/three.module.js={core}"]


def prebundled_three() -> tuple[str, bytes]:
    """The name and content of all of three.js as one module, so that a rebuild need not read it again."""
    return _prebundled(node_modules())


@functools.cache
def _prebundled(packages: Path) -> tuple[str, bytes]:
    path = packages.parent / "three-prebundled.js"
    if not path.exists():
        arguments = [str(packages / "three/build/three.module.js"), "--bundle", "--format=esm", "--minify"]
        write_whole(path, run_esbuild(arguments).output)
    content = path.read_bytes()
    return f"three-{digest(content)[:10]}.js", content
