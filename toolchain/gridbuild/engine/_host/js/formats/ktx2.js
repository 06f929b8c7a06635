// KTX2 textures by themselves.

import { DefaultLoadingManager, Matrix3 } from "three";
import { read } from "three/addons/libs/ktx-parse.module.js";

import { openTextures } from "./textures.js";
import { fetchBytes, transcode } from "./transcoder.js";

const FLIP = new Matrix3().set(1, 0, 0, 0, -1, 1, 0, 0, 1);

/** WebGL turns other images the right way up as it takes them, but cannot turn compressed blocks. */
function upright(texture) {
  class Upright extends texture.constructor {
    updateMatrix() {
      super.updateMatrix();
      this.matrix.premultiply(FLIP);
    }
  }
  return Object.setPrototypeOf(texture, Upright.prototype);
}

openTextures("ktx2", (url, loaded, progress, failed) => {
  function parse(bytes) {
    try {
      const { keyValue, faceCount, layerCount, pixelDepth } = read(new Uint8Array(bytes));
      const needsTurning = faceCount === 1 && layerCount < 2 && !pixelDepth && keyValue.KTXorientation?.[1] !== "u";
      transcode(bytes, (texture) => loaded(needsTurning ? upright(texture) : texture), failed);
    } catch (error) {
      failed(error);
    }
  }
  fetchBytes(DefaultLoadingManager, url, parse, progress, failed);
});
