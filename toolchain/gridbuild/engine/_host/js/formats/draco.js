import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";

import { beforeParsing } from "./gltf.js";

// One for all models, as each has its own workers.
let decoder;

beforeParsing((loader) => (loader.dracoLoader ??= decoder ??= new DRACOLoader()));
