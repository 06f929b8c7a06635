import { HDRLoader } from "three/addons/loaders/HDRLoader.js";

import { openLight } from "./textures.js";

openLight("hdr", HDRLoader);
