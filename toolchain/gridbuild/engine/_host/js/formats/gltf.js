// The modules of this folder each teach three.js one format. The build runs those that a game's assets need ahead of it.

import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** Lets `equip` give every GLTFLoader what it lacks, a game's own too. */
export function beforeParsing(equip) {
  const { parse } = GLTFLoader.prototype;
  GLTFLoader.prototype.parse = function (...given) {
    equip(this);
    return parse.apply(this, given);
  };
}
