// OBJ and FBX models often come with these, so their loaders get it too.

import { DefaultLoadingManager } from "three";
import { TGALoader } from "three/addons/loaders/TGALoader.js";

DefaultLoadingManager.addHandler(/\.tga$/i, new TGALoader());
