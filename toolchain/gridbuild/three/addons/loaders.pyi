# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, Self, type_check_only

from gridbuild import dom, three
from gridbuild.three import addons as _addons
from gridbuild.three.addons import GLTF as GLTF
from gridbuild.three.addons import Font as Font
from gridbuild.three.addons import FontData as FontData
from gridbuild.three.addons import FontLoader as FontLoader
from gridbuild.three.addons import GLTFLoader as GLTFLoader
from gridbuild.three.addons import OBJLoader as OBJLoader
from gridbuild.three.addons import libs as _libs
from gridbuild.three.addons import misc as _misc
from gridbuild.three.addons import utils as _utils

__js_exports__: Literal[
    "AMFLoader = three/addons/loaders/AMFLoader.js:AMFLoader",
    "BVHLoader = three/addons/loaders/BVHLoader.js:BVHLoader",
    "ColladaLoader = three/addons/loaders/ColladaLoader.js:ColladaLoader",
    "DDSLoader = three/addons/loaders/DDSLoader.js:DDSLoader",
    "DRACOLoader = three/addons/loaders/DRACOLoader.js:DRACOLoader",
    "DRACO_GLTF_CONFIG = three/addons/loaders/DRACOLoader.js:DRACO_GLTF_CONFIG",
    "EXRLoader = three/addons/loaders/EXRLoader.js:EXRLoader",
    "FBXLoader = three/addons/loaders/FBXLoader.js:FBXLoader",
    "GCodeLoader = three/addons/loaders/GCodeLoader.js:GCodeLoader",
    "GaussianSplatPLYLoader = three/addons/loaders/GaussianSplatPLYLoader.js:GaussianSplatPLYLoader",
    "HDRCubeTextureLoader = three/addons/loaders/HDRCubeTextureLoader.js:HDRCubeTextureLoader",
    "HDRLoader = three/addons/loaders/HDRLoader.js:HDRLoader",
    "IESLoader = three/addons/loaders/IESLoader.js:IESLoader",
    "JXLLoader = three/addons/loaders/JXLLoader.js:JXLLoader",
    "KMZLoader = three/addons/loaders/KMZLoader.js:KMZLoader",
    "KSPLATLoader = three/addons/loaders/KSPLATLoader.js:KSPLATLoader",
    "KTX2Loader = three/addons/loaders/KTX2Loader.js:KTX2Loader",
    "KTXLoader = three/addons/loaders/KTXLoader.js:KTXLoader",
    "LDrawLoader = three/addons/loaders/LDrawLoader.js:LDrawLoader",
    "LUT3dlLoader = three/addons/loaders/LUT3dlLoader.js:LUT3dlLoader",
    "LUTCubeLoader = three/addons/loaders/LUTCubeLoader.js:LUTCubeLoader",
    "LUTImageLoader = three/addons/loaders/LUTImageLoader.js:LUTImageLoader",
    "LWOLoader = three/addons/loaders/LWOLoader.js:LWOLoader",
    "MD2Loader = three/addons/loaders/MD2Loader.js:MD2Loader",
    "MDDLoader = three/addons/loaders/MDDLoader.js:MDDLoader",
    "MTLLoader = three/addons/loaders/MTLLoader.js:MTLLoader",
    "MaterialXLog = three/addons/loaders/materialx/MaterialXLog.js:MaterialXLog",
    "MaterialXLogCodes = three/addons/loaders/materialx/MaterialXLog.js:MaterialXLogCodes",
    "NRRDLoader = three/addons/loaders/NRRDLoader.js:NRRDLoader",
    "PCDLoader = three/addons/loaders/PCDLoader.js:PCDLoader",
    "PDBLoader = three/addons/loaders/PDBLoader.js:PDBLoader",
    "PLYLoader = three/addons/loaders/PLYLoader.js:PLYLoader",
    "PVRLoader = three/addons/loaders/PVRLoader.js:PVRLoader",
    "RGBELoader = three/addons/loaders/RGBELoader.js:RGBELoader",
    "Rhino3dmLoader = three/addons/loaders/3DMLoader.js:Rhino3dmLoader",
    "SPLATLoader = three/addons/loaders/SPLATLoader.js:SPLATLoader",
    "SPZLoader = three/addons/loaders/SPZLoader.js:SPZLoader",
    "STLLoader = three/addons/loaders/STLLoader.js:STLLoader",
    "SVGLoader = three/addons/loaders/SVGLoader.js:SVGLoader",
    "TDSLoader = three/addons/loaders/TDSLoader.js:TDSLoader",
    "TGALoader = three/addons/loaders/TGALoader.js:TGALoader",
    "TIFFLoader = three/addons/loaders/TIFFLoader.js:TIFFLoader",
    "TTFLoader = three/addons/loaders/TTFLoader.js:TTFLoader",
    "ThreeMFLoader = three/addons/loaders/3MFLoader.js:ThreeMFLoader",
    "USDLoader = three/addons/loaders/USDLoader.js:USDLoader",
    "USDZLoader = three/addons/loaders/USDZLoader.js:USDZLoader",
    "UltraHDRLoader = three/addons/loaders/UltraHDRLoader.js:UltraHDRLoader",
    "VOXData3DTexture = three/addons/loaders/VOXLoader.js:VOXData3DTexture",
    "VOXLoader = three/addons/loaders/VOXLoader.js:VOXLoader",
    "VOXMesh = three/addons/loaders/VOXLoader.js:VOXMesh",
    "VRMLLoader = three/addons/loaders/VRMLLoader.js:VRMLLoader",
    "VTKLoader = three/addons/loaders/VTKLoader.js:VTKLoader",
    "XYZLoader = three/addons/loaders/XYZLoader.js:XYZLoader",
    "buildData3DTexture = three/addons/loaders/VOXLoader.js:buildData3DTexture",
    "buildMesh = three/addons/loaders/VOXLoader.js:buildMesh",
]

class AMFLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> three.Group: ...

class BVH(Protocol):
    clip: three.AnimationClip
    skeleton: three.Skeleton

class BVHLoader(three.Loader[BVH]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    animateBonePositions: bool
    animateBoneRotations: bool
    def parse(self, text: str) -> BVH: ...

class Chunk(Protocol):
    palette: list[float]
    size: _ChunkSize
    data: dom.Uint8Array

class Collada(Protocol):
    kinematics: ColladaKinematics | None
    library: ColladaLibrary | None
    scene: three.Scene

class ColladaKinematics(Protocol):
    joints: Any
    getJointValue: Any
    setJointValue: Any

class ColladaLibrary(Protocol):
    animations: dom.Record[Any]
    clips: dom.Record[Any]
    controllers: dom.Record[Any]
    images: dom.Record[Any]
    effects: dom.Record[Any]
    materials: dom.Record[Any]
    cameras: dom.Record[Any]
    lights: dom.Record[Any]
    geometries: dom.Record[Any]
    nodes: dom.Record[Any]
    visualScenes: dom.Record[Any]
    kinematicsModels: dom.Record[Any]
    physicsModels: dom.Record[Any]
    kinematicsScenes: dom.Record[Any]
    joints: dom.Record[Any]

class ColladaLoader(three.Loader[Collada | None]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, text: str, path: str) -> Collada | None: ...

class DDS(Protocol):
    mipmaps: list[three.CompressedTextureMipmap]
    width: float
    height: float
    format: three.AnyPixelFormat
    mipmapCount: float
    isCubemap: bool

class DDSLoader(three.CompressedTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, buffer: dom.ArrayBuffer, loadMipmaps: bool) -> DDS: ...

class DRACOLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def setDecoderPath(self, path: DecoderPaths | abc.Mapping[str, Any] | str) -> Self: ...
    def setDecoderConfig(self, config: Any) -> Self: ...
    def setWorkerLimit(self, workerLimit: float) -> Self: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[three.BufferGeometry], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def parse(
        self,
        buffer: dom.ArrayBuffer,
        onLoad: Callable[[three.BufferGeometry], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def preload(self) -> Self: ...
    def dispose(self) -> Self: ...

DRACO_GLTF_CONFIG: DecoderPaths

class DecoderPaths(Protocol):
    js: str
    wasm: str

class EXRLoader(three.DataTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    type: three.TextureDataType
    outputFormat: Literal[1023, 1028, 1030]
    part: float
    def setDataType(self, type: Literal[1015, 1016]) -> Self: ...
    def setOutputFormat(self, value: Literal[1023, 1028, 1030]) -> Self: ...
    def setPart(self, value: float) -> Self: ...

class FBXLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    trimAnimationClips: bool
    def parse(self, FBXBuffer: dom.ArrayBuffer | str, path: str) -> three.Group: ...

class GCodeLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    splitLayer: bool
    def parse(self, data: str) -> three.Group: ...

class GaussianSplatPLYLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer | str) -> three.BufferGeometry: ...

class HDRCubeTextureLoader(three.Loader[three.CubeTexture, list[str]]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    hdrLoader: HDRLoader
    type: three.TextureDataType
    def load(
        self,
        url: Sequence[str],
        onLoad: Callable[[three.CubeTexture], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> three.CubeTexture: ...
    def setDataType(self, type: three.TextureDataType) -> Self: ...

class HDRLoader(three.DataTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    type: three.TextureDataType
    def setDataType(self, type: three.TextureDataType) -> Self: ...

class IESLoader(three.Loader[three.DataTexture]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, text: str) -> three.DataTexture: ...

class JXLLoader(three.Loader[three.DataTexture]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[three.DataTexture], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> three.DataTexture: ...
    def parse(
        self, buffer: dom.ArrayBuffer, onLoad: Callable[[three.DataTexture], Any], onError: Callable[[Any], Any] = ...
    ) -> None: ...
    def parseAsync(self, buffer: dom.ArrayBuffer) -> dom.Promise[three.DataTexture]: ...

class KMZLoader(three.Loader[Collada]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> Collada: ...

class KSPLATLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, buffer: dom.ArrayBuffer) -> three.BufferGeometry: ...

class KTX(Protocol):
    mipmaps: list[three.CompressedTextureMipmap]
    width: float
    height: float
    format: three.AnyPixelFormat
    mipmapCount: float
    isCubemap: bool

class KTX2Loader(three.Loader[three.CompressedTexture]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    @property
    def isKTX2Loader(self) -> bool: ...
    transcoderPath: str
    transcoderBinary: dom.ArrayBuffer | None
    transcoderPending: dom.Promise[None] | None
    workerPool: _utils.WorkerPool
    workerSourceURL: str
    workerConfig: KTX2LoaderWorkerConfig
    def setTranscoderPath(self, path: str) -> Self: ...
    def setWorkerLimit(self, limit: float) -> Self: ...
    def detectSupportAsync(self, renderer: Any) -> dom.Promise[KTX2Loader]: ...
    def detectSupport(self, renderer: three.WebGLRenderer) -> Self: ...
    def init(self) -> dom.Promise[None]: ...
    def parse(
        self,
        buffer: dom.ArrayBuffer,
        onLoad: Callable[[three.CompressedTexture], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> None: ...
    def dispose(self) -> None: ...

class KTX2LoaderWorkerConfig(Protocol):
    astcSupported: bool
    astcHDRSupported: bool
    etc1Supported: bool
    etc2Supported: bool
    dxtSupported: bool
    bptcSupported: bool
    pvrtcSupported: bool

class KTXLoader(three.CompressedTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, buffer: dom.ArrayBuffer, loadMipmaps: bool) -> KTX: ...

class LDrawLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    materials: list[three.Material]
    materialLibrary: dom.Record[three.Material]
    fileMap: dom.Record[str]
    smoothNormals: bool
    partsLibraryPath: str
    ConditionalLineMaterial: Any
    def setPartsLibraryPath(self, path: str) -> Self: ...
    def setConditionalLineMaterial(self, type: Any) -> Self: ...
    def preloadMaterials(self, url: str) -> dom.Promise[None]: ...
    def parse(self, text: str, onLoad: Callable[[three.Group], Any], onError: Callable[[Any], Any] = ...) -> None: ...
    def setMaterials(self, materials: Sequence[three.Material]) -> Self: ...
    def clearMaterials(self) -> Self: ...
    def addMaterials(self, materials: Sequence[three.Material]) -> Self: ...
    def addDefaultMaterials(self) -> Self: ...
    def setFileMap(self, fileMap: abc.Mapping[str, str] | dom.Record[str]) -> Self: ...
    def addMaterial(self, material: three.Material) -> Self: ...
    def getMaterial(self, colourCode: str) -> three.Material | None: ...

class LUT3dlLoader(three.Loader[LUT3dlResult]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    type: Literal[1009, 1015]
    def setType(self, type: Literal[1009, 1015]) -> Self: ...
    def parse(self, input: str) -> LUT3dlResult: ...

class LUT3dlResult(Protocol):
    size: float
    texture3D: three.Data3DTexture

class LUTCubeLoader(three.Loader[LUTCubeResult]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    type: Literal[1009, 1015]
    def setType(self, type: Literal[1009, 1015]) -> Self: ...
    def parse(self, input: str) -> LUTCubeResult: ...

class LUTCubeResult(Protocol):
    title: str
    size: float
    domainMin: three.Vector3
    domainMax: three.Vector3
    texture3D: three.Data3DTexture

class LUTImageLoader(three.Loader[LUTImageResult]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    flip: bool
    def parse(self, dataArray: dom.Uint8ClampedArray, size: float) -> LUTImageResult: ...

class LUTImageResult(Protocol):
    size: float
    texture3D: three.Data3DTexture

class LWO(Protocol):
    materials: list[three.Material]
    meshes: list[three.Object3D]

class LWOLoader(three.Loader[LWO]):
    def __init__(self, manager: three.LoadingManager = ..., *, resourcePath: str = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer, path: str, modelName: str) -> LWO: ...

class MD2Loader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> three.BufferGeometry: ...

class MDD(Protocol):
    morphTargets: list[three.BufferAttribute]
    clip: three.AnimationClip

class MDDLoader(three.Loader[MDD]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> MDD: ...

class MTLLoader(three.Loader[MaterialCreator]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    materialOptions: MaterialCreatorOptions
    def parse(self, text: str, path: str) -> MaterialCreator: ...
    def setMaterialOptions(
        self,
        *,
        side: Literal[0, 1, 2] = ...,
        wrap: three.Wrapping = ...,
        normalizeRGB: bool = ...,
        ignoreZeroRGBs: bool = ...,
        invertTrProperty: bool = ...,
    ) -> None: ...

@type_check_only
class MaterialCreator:
    baseUrl: str
    options: MaterialCreatorOptions
    materialsInfo: dom.Record[MaterialInfo]
    materials: dom.Record[three.Material]
    nameLookup: dom.Record[float]
    side: Literal[0, 1, 2]
    wrap: three.Wrapping
    crossOrigin: str
    priority: Literal["auto", "high", "low"]
    cache: Literal["default", "force-cache", "no-cache", "no-store", "reload"]
    def setCrossOrigin(self, value: str) -> Self: ...
    def setManager(self, value: three.LoadingManager) -> None: ...
    def setMaterials(
        self, materialsInfo: abc.Mapping[str, MaterialInfo | abc.Mapping[str, Any]] | dom.Record[MaterialInfo]
    ) -> None: ...
    def convert(
        self, materialsInfo: abc.Mapping[str, MaterialInfo | abc.Mapping[str, Any]] | dom.Record[MaterialInfo]
    ) -> dom.Record[MaterialInfo]: ...
    def preload(self) -> None: ...
    def getIndex(self, materialName: str) -> float: ...
    def getAsArray(self) -> list[three.Material]: ...
    def create(self, materialName: str) -> three.Material: ...
    def createMaterial_(self, materialName: str) -> three.Material: ...
    def getTextureParams(self, value: str, matParams: Any) -> TexParams: ...
    def loadTexture(
        self,
        url: str,
        mapping: three.Mapping = ...,
        onLoad: Callable[[three.BufferGeometry], Any] = ...,
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> three.Texture: ...

class MaterialCreatorOptions(Protocol):
    side: Literal[0, 1, 2] | None
    wrap: three.Wrapping | None
    normalizeRGB: bool | None
    ignoreZeroRGBs: bool | None
    invertTrProperty: bool | None

class MaterialInfo(Protocol):
    kd: list[float] | None
    ks: list[float] | None
    ke: list[float] | None
    map_kd: str | None
    map_ks: str | None
    map_ke: str | None
    norm: str | None
    map_bump: str | None
    bump: str | None
    disp: str | None
    map_d: str | None
    ns: float | None
    d: float | None
    tr: float | None

class MaterialXLog:
    def __init__(self) -> None: ...
    entries: list[MaterialXLogEntry]
    @property
    def errors(self) -> list[MaterialXLogEntry]: ...
    @property
    def warnings(self) -> list[MaterialXLogEntry]: ...
    def add(self, code: MaterialXLogCode | abc.Mapping[str, Any], message: str, nodeName: str | None = ...) -> None: ...

class MaterialXLogCode(Protocol):
    label: str
    severity: Literal["error", "warning"]

MaterialXLogCodes: _MaterialXLogCodes

class MaterialXLogEntry(Protocol):
    code: str
    severity: Literal["error", "warning"]
    message: str
    nodeName: str | None

class NRRDLoader(three.Loader[_misc.Volume]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    fieldFunctions: Any
    def parse(self, data: str) -> _misc.Volume: ...
    def setPath(self, value: str) -> Self: ...

class PCDLoader(three.Loader[three.Points[Any, three.PointsMaterial]]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    littleEndian: bool
    def parse(self, data: dom.ArrayBuffer | str) -> three.Points[Any, three.PointsMaterial]: ...

class PDB(Protocol):
    geometryAtoms: three.BufferGeometry
    geometryBonds: three.BufferGeometry
    json: _PDBJson

class PDBLoader(three.Loader[PDB]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, text: str) -> PDB: ...

class PLYLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    propertyNameMapping: Any
    customPropertyMapping: dom.Record[Any]
    def setPropertyNameMapping(self, mapping: Any) -> None: ...
    def setCustomPropertyNameMapping(self, mapping: abc.Mapping[str, Any] | dom.Record[Any]) -> None: ...
    def parse(self, data: dom.ArrayBuffer | str) -> three.BufferGeometry: ...

class PVR(Protocol):
    mipmaps: list[three.CompressedTextureMipmap]
    width: float
    height: float
    format: three.CompressedPixelFormat
    mipmapCount: float
    isCubemap: bool

class PVRLoader(three.CompressedTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, buffer: dom.ArrayBuffer, loadMipmaps: bool) -> PVR: ...

class RGBELoader(HDRLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...

class Rhino3dmLoader(three.Loader[three.Object3D]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(
        self, data: dom.ArrayBuffer, onLoad: Callable[[three.Object3D], Any], onError: Callable[[Any], Any] = ...
    ) -> None: ...
    def parseAsync(self, data: dom.ArrayBuffer) -> dom.Promise[three.Object3D]: ...
    def setLibraryPath(self, path: str) -> Rhino3dmLoader: ...
    def setWorkerLimit(self, workerLimit: float) -> Rhino3dmLoader: ...
    def setSubdivisionLevel(self, level: float) -> Rhino3dmLoader: ...
    def dispose(self) -> Rhino3dmLoader: ...

class SPLATLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, buffer: dom.ArrayBuffer) -> three.BufferGeometry: ...

class SPZLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(
        self,
        buffer: dom.ArrayBuffer,
        onLoad: Callable[[three.BufferGeometry], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> dom.Promise[three.BufferGeometry] | three.BufferGeometry | None: ...
    def parseRawSPZ(self, bytes: dom.Uint8Array) -> three.BufferGeometry: ...
    def parseRawSPZV4(self, bytes: dom.Uint8Array, zstd: _libs.ZSTDDecoder) -> three.BufferGeometry: ...

class STLLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer | str) -> three.BufferGeometry: ...

class SVGLoader(three.Loader[SVGResult]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    @staticmethod
    def getStrokeStyle(
        width: float = ..., color: str = ..., lineJoin: str = ..., lineCap: str = ..., miterLimit: float = ...
    ) -> StrokeStyle: ...
    @staticmethod
    def pointsToStroke(
        points: Sequence[three.Vector2 | three._Vec2],
        style: StrokeStyle | abc.Mapping[str, Any],
        arcDivisions: float = ...,
        minDistance: float = ...,
    ) -> three.BufferGeometry: ...
    @staticmethod
    def pointsToStrokeWithBuffers(
        points: Sequence[three.Vector2 | three._Vec2],
        style: StrokeStyle | abc.Mapping[str, Any],
        arcDivisions: float = ...,
        minDistance: float = ...,
        vertices: Sequence[float] = ...,
        normals: Sequence[float] = ...,
        uvs: Sequence[float] = ...,
        vertexOffset: float = ...,
    ) -> float: ...
    @staticmethod
    def createFillMaterial(shapePath: three.ShapePath) -> three.MeshBasicMaterial | None: ...
    @staticmethod
    def createStrokeMaterial(shapePath: three.ShapePath) -> three.MeshBasicMaterial | None: ...
    @staticmethod
    def createShapes(shapePath: three.ShapePath) -> list[three.Shape]: ...
    defaultDPI: float
    defaultUnit: str
    def parse(self, text: str) -> SVGResult: ...

class SVGResult(Protocol):
    paths: list[three.ShapePath]
    xml: Any

class StrokeStyle(Protocol):
    strokeColor: str
    strokeWidth: float
    strokeLineJoin: str
    strokeLineCap: str
    strokeMiterLimit: float

class TDSLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    debug: bool
    group: three.Group
    materials: list[three.Material]
    meshes: list[three.Mesh]
    position: float
    def parse(self, arraybuffer: dom.ArrayBuffer, path: str) -> three.Group: ...
    def debugMessage(self, message: Any) -> None: ...
    def readColor(self, data: Any) -> three.Color: ...
    def readFaceArray(self, data: Any, mesh: three.Mesh) -> None: ...
    def readFile(self, arraybuffer: dom.ArrayBuffer, path: str) -> None: ...
    def readMap(self, data: Any, path: str) -> three.Texture: ...
    def readMesh(self, data: Any) -> three.Mesh: ...
    def readMeshData(self, data: Any, path: str) -> None: ...
    def readMaterialEntry(self, data: Any, path: str) -> None: ...
    def readMaterialGroup(self, data: Any) -> Any: ...
    def readNamedObject(self, data: Any) -> None: ...

class TGALoader(three.DataTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> three.DataTextureLoaderTexData: ...

class TIFFLoader(three.DataTextureLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...

class TTFLoader(three.Loader[_addons.FontData]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    reversed: bool
    def parse(self, arraybuffer: dom.ArrayBuffer) -> _addons.FontData: ...

class TexParams(Protocol):
    scale: three.Vector2
    offset: three.Vector2
    url: str

class ThreeMFLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    availableExtensions: list[Any]
    def parse(self, data: dom.ArrayBuffer) -> three.Group: ...
    def addExtension(self, extension: Any) -> None: ...

class USDLoader(three.Loader[three.Group]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(
        self,
        buffer: dom.ArrayBuffer | str,
        path: str = ...,
        onLoad: Callable[[three.Group], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> three.Group: ...

class USDZLoader(USDLoader):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...

class UltraHDRLoader(three.Loader[three.DataTexture]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    type: three.TextureDataType
    def setDataType(self, value: three.TextureDataType) -> Self: ...
    def parse(self, buffer: dom.ArrayBuffer, onLoad: Callable[[UltraHDRLoaderTextureData], Any]) -> None: ...
    def load(
        self,
        url: str,
        onLoad: Callable[[three.DataTexture], Any],
        onProgress: Callable[[dom.ProgressEvent], Any] = ...,
        onError: Callable[[Any], Any] = ...,
    ) -> three.DataTexture: ...

class UltraHDRLoaderTextureData(Protocol):
    width: float
    height: float
    hdrBuffer: dom.Float32Array | dom.Uint16Array
    format: Literal[1023]
    type: three.TextureDataType

class VOXData3DTexture(three.Data3DTexture):
    def __init__(self, chunk: Chunk | abc.Mapping[str, Any]) -> None: ...

class VOXLoader(three.Loader[VOXLoaderResult]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer) -> VOXLoaderResult: ...

class VOXLoaderResult(Protocol):
    chunks: list[Chunk]
    scene: three.Object3D

class VOXMesh(three.Mesh):
    def __init__(self, chunk: Chunk | abc.Mapping[str, Any]) -> None: ...

class VRMLLoader(three.Loader[three.Scene]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: str, path: str) -> three.Scene: ...

class VTKLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: dom.ArrayBuffer | str, path: str) -> three.BufferGeometry: ...

class XYZLoader(three.Loader[three.BufferGeometry]):
    def __init__(self, manager: three.LoadingManager = ...) -> None: ...
    def parse(self, data: str, onLoad: Callable[[three.BufferGeometry], Any]) -> Any: ...

class _ChunkSize(Protocol):
    x: float
    y: float
    z: float

class _MaterialXLogCodes(Protocol):
    UNSUPPORTED_NODE: MaterialXLogCode
    IGNORED_SURFACE_INPUT: MaterialXLogCode
    MISSING_REFERENCE: MaterialXLogCode
    MISSING_MATERIAL: MaterialXLogCode
    INVALID_VALUE: MaterialXLogCode
    UNKNOWN_INPUT: MaterialXLogCode
    INVALID_OUTPUT_CONNECTION: MaterialXLogCode
    TYPE_MISMATCH: MaterialXLogCode

class _PDBJson(Protocol):
    atoms: list[list[Any]]

class _VOXMeshChildaddedEvent(Protocol):
    child: three.Object3D

def buildData3DTexture(chunk: Chunk | abc.Mapping[str, Any]) -> three.Data3DTexture: ...
def buildMesh(chunk: Chunk | abc.Mapping[str, Any]) -> three.Mesh[Any, three.MeshStandardMaterial]: ...
