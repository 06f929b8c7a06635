import { EXRLoader } from "three/addons/loaders/EXRLoader.js";

import { openLight } from "./textures.js";

openLight("exr", EXRLoader);
