"""Chooses and adapts the decoders that three.js's loaders name: Draco's, and Basis for KTX2."""

from collections.abc import Collection
from pathlib import Path

from gridbuild.bundle.esbuild import bundled
from gridbuild.support.content import Content, OnDisk

# The transcoder writes two kinds of function as text and has the browser compile that, which the page's policy forbids.
_WITHOUT_EVAL = {
    "newFunc(Function,args)(...closureArgs)": (
        "invokers.ofNative(argTypes,isClassMethodFunc,needsDestructorStack,cppInvokerFunc,cppTargetFunc,runDestructors)"
    ),
    "newFunc(Function,params)(...args)": "invokers.ofScript(types,retType,kind,emval_returnValue)",
}
_LICENSED = {
    "DRACOLoader.js": "Draco, by Google (Apache-2.0: https://www.apache.org/licenses/LICENSE-2.0)",
    "KTX2Loader.js": "Basis Universal, by Binomial LLC (Apache-2.0: https://www.apache.org/licenses/LICENSE-2.0)",
    "meshopt_decoder.module.js": "meshoptimizer, by Arseny Kapoulkine (MIT, in the same words as three.js's licence)",
}


def decoder_notices(bundled_files: Collection[str]) -> list[str]:
    """three.js's package holds these decoders without the texts of their licences."""
    return [notice for module, notice in _LICENSED.items() if module in bundled_files]


def decoder_file(path: Path, *, has_drc: bool) -> tuple[str, Content]:
    """The name and content to publish for a file of gridbuild's tools."""
    if path.name == "draco_decoder.js":
        # It is for browsers without WebAssembly, and none of those has WebGL 2.
        return path.name, b""
    if path.name.startswith("draco_"):
        # DRACOLoader names two builds. The smaller lacks only what no glTF holds, such as point clouds.
        folder = path.parent.parent if path.parent.name == "gltf" else path.parent
        path = (folder if has_drc else folder / "gltf") / path.name
    if path.name == "basis_transcoder.js":
        code = path.read_text(encoding="utf-8")
        for old, new in _WITHOUT_EVAL.items():
            code = code.replace(old, new)
        invokers = bundled(Path(__file__).with_name("invokers.js"), "--minify", "--global-name=invokers")
        return path.name, invokers + code.encode()
    return path.name, OnDisk.of(path)
