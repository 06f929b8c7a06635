import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";

import { beforeParsing } from "./gltf.js";

beforeParsing((loader) => (loader.meshoptDecoder ??= MeshoptDecoder));
