# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, Protocol, Self, overload, type_check_only

from gridbuild import dom, three

__js_exports__: Literal[
    "DRACOExporter = three/addons/exporters/DRACOExporter.js:DRACOExporter",
    "EXRExporter = three/addons/exporters/EXRExporter.js:EXRExporter",
    "GLTFExporter = three/addons/exporters/GLTFExporter.js:GLTFExporter",
    "KTX2Exporter = three/addons/exporters/KTX2Exporter.js:KTX2Exporter",
    "NO_COMPRESSION = three/addons/exporters/EXRExporter.js:NO_COMPRESSION",
    "OBJExporter = three/addons/exporters/OBJExporter.js:OBJExporter",
    "PIZ_COMPRESSION = three/addons/exporters/EXRExporter.js:PIZ_COMPRESSION",
    "PLYExporter = three/addons/exporters/PLYExporter.js:PLYExporter",
    "RLE_COMPRESSION = three/addons/exporters/EXRExporter.js:RLE_COMPRESSION",
    "STLExporter = three/addons/exporters/STLExporter.js:STLExporter",
    "USDZExporter = three/addons/exporters/USDZExporter.js:USDZExporter",
    "ZIPS_COMPRESSION = three/addons/exporters/EXRExporter.js:ZIPS_COMPRESSION",
    "ZIP_COMPRESSION = three/addons/exporters/EXRExporter.js:ZIP_COMPRESSION",
]

class DRACOExporter:
    def __init__(self) -> None: ...
    def parseAsync(
        self,
        object: three.Mesh | three.Points,
        *,
        decodeSpeed: float = ...,
        encodeSpeed: float = ...,
        encoderMethod: float = ...,
        quantization: Sequence[float] = ...,
        exportUvs: bool = ...,
        exportNormals: bool = ...,
        exportColor: bool = ...,
    ) -> dom.Promise[dom.Int8Array]: ...

class EXRExporter:
    def __init__(self) -> None: ...
    @overload
    def parse(
        self,
        renderer: three.WebGLRenderer,
        renderTarget: three.WebGLRenderTarget,
        *,
        compression: float = ...,
        type: three.TextureDataType = ...,
        textureIndex: float = ...,
    ) -> dom.Promise[dom.Uint8Array]: ...
    @overload
    def parse(
        self,
        dataTexture: three.DataTexture,
        *,
        compression: float = ...,
        type: three.TextureDataType = ...,
        textureIndex: float = ...,
    ) -> dom.Promise[dom.Uint8Array]: ...

class GLTFExporter:
    def __init__(self) -> None: ...
    textureUtils: _GLTFExporterTextureUtils | None
    def register(self, callback: Callable[[GLTFWriter], GLTFExporterPlugin | abc.Mapping[str, Any]]) -> Self: ...
    def unregister(self, callback: Callable[[GLTFWriter], GLTFExporterPlugin | abc.Mapping[str, Any]]) -> Self: ...
    def setTextureUtils(self, utils: _GLTFExporterTextureUtils | abc.Mapping[str, Any] | None) -> Self: ...
    def parse(
        self,
        input: Sequence[three.Object3D] | three.Object3D,
        onDone: Callable[[dom.ArrayBuffer | dom.Record[Any]], Any],
        onError: Callable[[Any], Any] | None,
        *,
        trs: bool = ...,
        onlyVisible: bool = ...,
        truncateDrawRange: bool = ...,
        binary: bool = ...,
        embedImages: bool = ...,
        maxTextureSize: float = ...,
        animations: Sequence[Sequence[three.AnimationClip]] | Sequence[three.AnimationClip] = ...,
        forceIndices: bool = ...,
        includeCustomExtensions: bool = ...,
        copyright: str = ...,
    ) -> None: ...
    def parseAsync(
        self,
        input: Sequence[three.Object3D] | three.Object3D,
        *,
        trs: bool = ...,
        onlyVisible: bool = ...,
        truncateDrawRange: bool = ...,
        binary: bool = ...,
        embedImages: bool = ...,
        maxTextureSize: float = ...,
        animations: Sequence[Sequence[three.AnimationClip]] | Sequence[three.AnimationClip] = ...,
        forceIndices: bool = ...,
        includeCustomExtensions: bool = ...,
        copyright: str = ...,
    ) -> dom.Promise[dom.ArrayBuffer | dom.Record[Any]]: ...

class GLTFExporterPlugin(Protocol):
    writeTexture: Callable[[three.Texture, dom.Record[Any]], Any] | None
    writeMaterialAsync: Callable[[three.Material, dom.Record[Any]], dom.Promise[Any]] | None
    writeMesh: Callable[[three.Mesh, dom.Record[Any]], Any] | None
    writeNode: Callable[[three.Object3D, dom.Record[Any]], Any] | None
    beforeParse: Callable[[list[three.Object3D] | three.Object3D], Any] | None
    afterParse: Callable[[list[three.Object3D] | three.Object3D], Any] | None

@type_check_only
class GLTFWriter:
    textureUtils: _GLTFExporterTextureUtils | None
    extensionsUsed: dom.Record[bool]
    extensionsRequired: dom.Record[bool]
    def setPlugins(self, plugins: Sequence[GLTFExporterPlugin | abc.Mapping[str, Any]]) -> None: ...
    def setTextureUtils(self, utils: _GLTFExporterTextureUtils | abc.Mapping[str, Any] | None) -> Self: ...
    def processTextureAsync(self, map: three.Texture) -> dom.Promise[float]: ...
    def applyTextureTransform(
        self, mapDef: abc.Mapping[str, Any] | dom.Record[Any], texture: three.Texture
    ) -> None: ...
    def writeAsync(
        self,
        input: Sequence[three.Object3D] | three.Object3D,
        onDone: Callable[[dom.ArrayBuffer | dom.Record[Any]], Any],
        *,
        trs: bool = ...,
        onlyVisible: bool = ...,
        truncateDrawRange: bool = ...,
        binary: bool = ...,
        embedImages: bool = ...,
        maxTextureSize: float = ...,
        animations: Sequence[Sequence[three.AnimationClip]] | Sequence[three.AnimationClip] = ...,
        forceIndices: bool = ...,
        includeCustomExtensions: bool = ...,
        copyright: str = ...,
    ) -> dom.Promise[None]: ...

class KTX2Exporter:
    def __init__(self) -> None: ...
    @overload
    def parse(
        self, renderer: three.WebGLRenderer, rtt: three.WebGLRenderTarget = ...
    ) -> dom.Promise[dom.Uint8Array]: ...
    @overload
    def parse(self, texture: three.Data3DTexture | three.DataTexture) -> dom.Promise[dom.Uint8Array]: ...

NO_COMPRESSION: Final[Literal[0]] = 0

class OBJExporter:
    def __init__(self) -> None: ...
    def parse(self, object: three.Object3D) -> str: ...

PIZ_COMPRESSION: Final[Literal[4]] = 4

class PLYExporter:
    def __init__(self) -> None: ...
    @overload
    def parse(
        self,
        object: three.Object3D,
        onDone: Callable[[dom.ArrayBuffer], Any],
        *,
        binary: bool,
        excludeAttributes: Sequence[str] = ...,
        littleEndian: bool = ...,
        customPropertyMapping: abc.Mapping[str, Sequence[str]] | dom.Record[list[str]] = ...,
    ) -> dom.ArrayBuffer | None: ...
    @overload
    def parse(
        self,
        object: three.Object3D,
        onDone: Callable[[str], Any],
        *,
        binary: bool = ...,
        excludeAttributes: Sequence[str] = ...,
        littleEndian: bool = ...,
        customPropertyMapping: abc.Mapping[str, Sequence[str]] | dom.Record[list[str]] = ...,
    ) -> str | None: ...
    @overload
    def parse(
        self,
        object: three.Object3D,
        onDone: Callable[[dom.ArrayBuffer | str], Any],
        *,
        binary: bool = ...,
        excludeAttributes: Sequence[str] = ...,
        littleEndian: bool = ...,
        customPropertyMapping: abc.Mapping[str, Sequence[str]] | dom.Record[list[str]] = ...,
    ) -> dom.ArrayBuffer | str | None: ...

RLE_COMPRESSION: Final[Literal[1]] = 1

class STLExporter:
    def __init__(self) -> None: ...
    @overload
    def parse(self, scene: three.Object3D, *, binary: bool) -> Any: ...
    @overload
    def parse(self, scene: three.Object3D, *, binary: bool = ...) -> str: ...

class USDZExporter:
    def __init__(self) -> None: ...
    textureUtils: _USDZExporterTextureUtils | _USDZExporterTextureUtils_ | None
    def setTextureUtils(
        self, textureUtils: _USDZExporterTextureUtils | _USDZExporterTextureUtils_ | abc.Mapping[str, Any] | None
    ) -> None: ...
    def parse(
        self,
        scene: three.Object3D,
        onDone: Callable[[dom.Uint8Array], Any],
        onError: Callable[[Any], Any],
        *,
        ar: _USDZExporterParseAr | abc.Mapping[str, Any] = ...,
        includeAnchoringProperties: bool = ...,
        onlyVisible: bool = ...,
        quickLookCompatible: bool = ...,
        maxTextureSize: float = ...,
        animations: Sequence[three.AnimationClip] = ...,
        animationFrameRate: float = ...,
    ) -> None: ...
    def parseAsync(
        self,
        scene: three.Object3D,
        *,
        ar: _USDZExporterParseAr | abc.Mapping[str, Any] = ...,
        includeAnchoringProperties: bool = ...,
        onlyVisible: bool = ...,
        quickLookCompatible: bool = ...,
        maxTextureSize: float = ...,
        animations: Sequence[three.AnimationClip] = ...,
        animationFrameRate: float = ...,
    ) -> dom.Promise[dom.Uint8Array]: ...

ZIPS_COMPRESSION: Final[Literal[2]] = 2
ZIP_COMPRESSION: Final[Literal[3]] = 3

class _GLTFExporterTextureUtils(Protocol):
    def decompress(self, texture: three.Texture, maxTextureSize: float = ...) -> dom.Promise[None] | None: ...

class _USDZExporterParseAr(Protocol):
    anchoring: _USDZExporterParseArAnchoring
    planeAnchoring: _USDZExporterParseArPlaneAnchoring

class _USDZExporterParseArAnchoring(Protocol):
    type: Literal["plane"]

class _USDZExporterParseArPlaneAnchoring(Protocol):
    alignment: Literal["any", "horizontal", "vertical"]

class _USDZExporterTextureUtils(Protocol):
    def decompress(
        self, texture: three.Texture, maxTextureSize: float = ..., renderer: three.WebGLRenderer = ...
    ) -> three.Texture: ...

class _USDZExporterTextureUtils_(Protocol):
    def decompress(
        self, blitTexture: three.Texture, maxTextureSize: float = ..., renderer: Any = ...
    ) -> dom.Promise[three.Texture]: ...
