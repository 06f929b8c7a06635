// The decisions that @types/three cannot make for us.

import { capitalized } from "../names.mjs";
import { fileOf, ts } from "../typescript.mjs";

/** The add-ons that gridbuild.three.addons has itself. Every game loads that stub, so the rest are in their folders' alone. */
export const COMMON_ADDONS = [
  "controls/MapControls",
  "controls/OrbitControls",
  "controls/PointerLockControls",
  "environments/RoomEnvironment",
  "geometries/RoundedBoxGeometry",
  "geometries/TextGeometry",
  "loaders/FontLoader",
  "loaders/GLTFLoader",
  "loaders/OBJLoader",
  "math/Capsule",
  "math/ImprovedNoise",
  "math/Octree",
  "objects/Sky",
  "postprocessing/EffectComposer",
  "postprocessing/FXAAPass",
  "postprocessing/OutlinePass",
  "postprocessing/OutputPass",
  "postprocessing/Pass",
  "postprocessing/RenderPass",
  "postprocessing/ShaderPass",
  "postprocessing/UnrealBloomPass",
  "renderers/CSS2DRenderer",
  "utils/BufferGeometryUtils",
  "utils/SkeletonUtils",
];

/** Libraries that are imported whole, by the names that three.js's examples give them. */
export const WHOLE_LIBRARIES = { "libs/fflate.module": "fflate", "libs/tween.module": "TWEEN" };

/** The browser's types that the stubs name. Any other is left untyped. */
export const DOM_TYPES = new Set([
  "ArrayBuffer",
  "Document",
  "Element",
  "Float32Array",
  "Float64Array",
  "HTMLCanvasElement",
  "HTMLElement",
  "HTMLImageElement",
  "ImageData",
  "Int16Array",
  "Int32Array",
  "Int8Array",
  "ProgressEvent",
  "Uint16Array",
  "Uint32Array",
  "Uint8Array",
  "Uint8ClampedArray",
  "Window",
]);

/** Files of the WebGPU renderer, which the `three` module mentions but does not export. */
const UNTYPED_FILES = /\/src\/(nodes|materials\/nodes|renderers\/(common|webgpu|webgl-fallback))\//;

/** Internals whose types would add many lines to every build's type check. */
const UNTYPED_NAMES = new Set(["GLTFLoaderPlugin", "GLTFParser", "NodesHandler", "WebGLState", "WebXRArrayCamera"]);

/** Type parameters that stay generic. The others are replaced by their defaults. */
const KEPT_TYPE_PARAMETERS = {
  // TypeScript's default also admits a list, which would make every use of `mesh.material` need a test.
  TMaterial: { bound: "Material | Sequence[Material]", default: "Material" },
  TGeometry: { bound: "BufferGeometry", default: "BufferGeometry" },
  TCamera: { bound: "Camera", default: "Camera" },
  TVector: { bound: "Vector2 | Vector3", default: "Vector3" },
  TData: { default: "Any" },
  TUrl: { default: "str" },
};

/** Attributes and methods whose number is always whole, so that it can index a list or bound a range. */
const WHOLE_NUMBERS = new RegExp(
  "^(id|version|count|itemSize|stride|instanceId|batchId|faceIndex|index|materialIndex|a|b|c|mask" +
    "|calls|frame|triangles|points|lines|geometries|textures|getHex|randInt|addGeometry|addInstance" +
    "|getMaxAnisotropy|(width|height|depth|radial|tubular)Segments)$",
);

/** Where one of those names holds a fraction or Infinity after all. */
const NOT_WHOLE = /^(Color|RGB|Triangle)\.|DrawRange\./;

/** Members that @types/three declares and three.js does not have, where the generator cannot see that. */
const ABSENT = new Set(["TubePainter.stroke", "TubePainter.updateGeometry"]);

/** What else may be assigned to an attribute, by a pattern for `Class.name: type`. The runtime converts it. */
const ALSO_ASSIGNED = [
  [/^Object3D\.scale:/, "abc.Iterable[float] | float"],
  [/: (Vector[234]|Euler|Quaternion)$/, "abc.Iterable[float]"],
  [/: Color$|^Scene\.background:/, "abc.Iterable[float] | int | str"],
  [/\.userData: dom\.Record/, "abc.Mapping[str, Any]"],
  // A mesh's type names those that it was made with, and it may be given others.
  [/: _TMaterial$/, "Material"],
  [/: _TGeometry$/, "BufferGeometry"],
];

/** What gridbuild.kit has for these classes. Its values are taken wherever one is read, and converted on the way. */
const KIT_VALUES = { Vector2: "_Vec2", Vector3: "_Vec3", Quaternion: "_Quat" };

/** Parameters that three.js writes its result into, as `ClassMethod.parameter`. */
const WRITTEN_TO =
  /(?<!LookAt)\.(target|result|out|(optional|min|max)Target|optionalPoint\w+)$|(Decompose|ExtractBasis)\.|ToLine3\.c[12]$/;

/** The operators that the runtime gives to Vector2, Vector3 and Vector4. */
function vectorOperators(name) {
  const size = name.match(/^Vector([234])$/)?.[1];
  if (!size) return [];
  const like = `${name} | tuple[${Array(Number(size)).fill("float").join(", ")}]`;
  const both = (operator, operand) =>
    [operator, `r${operator}`].map((method) => `def __${method}__(self, other: ${operand}, /) -> Self: ...`);
  return [
    ...["add", "sub"].flatMap((operator) => both(operator, like)),
    ...["mul", "truediv"].flatMap((operator) => both(operator, `${like} | float`)),
    "def __neg__(self) -> Self: ...",
    "def __pos__(self) -> Self: ...",
  ];
}

const dotted = (path) => `${path.slice(0, -1).map(capitalized).join("")}.${path.at(-1)}`;

export const THREE_CHOICES = {
  // A texture's TData is its image, which no game needs typed.
  typeParameters: ({ flags, name }) =>
    flags & ts.SymbolFlags.Class && !/Texture(Source)?$/.test(name) ? KEPT_TYPE_PARAMETERS : {},
  isUntyped: (symbol) => UNTYPED_FILES.test(fileOf(symbol)) || UNTYPED_NAMES.has(symbol.name),
  isWhole: ({ path }) => WHOLE_NUMBERS.test(path.at(-1)) && !NOT_WHOLE.test(dotted(path)),
  alsoTaken({ name }, { path, library: { three }, stub }) {
    if (!(name in KIT_VALUES) || WRITTEN_TO.test(dotted(path))) return undefined;
    // A protocol, since three.js's stubs lie below the kit.
    three.blocks.set(
      KIT_VALUES[name],
      `class ${KIT_VALUES[name]}(Protocol):\n    def _to_javascript(self) -> ${name}: ...\n`,
    );
    return stub.refer(three, KIT_VALUES[name]);
  },
  member: (name) => (ABSENT.has(name) ? [] : undefined),
  moreMembers: vectorOperators,
  alsoAssigned(declared, { stub, library }) {
    const also = ALSO_ASSIGNED.find(([pattern]) => pattern.test(declared.replaceAll("three.", "")))?.[1];
    return also?.replace(/\b(Material|BufferGeometry)\b/, (base) => stub.refer(library.three, base));
  },
};
