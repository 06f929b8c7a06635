// The one KTX2Loader of a game, as each has its own workers.

import { FileLoader } from "three";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";

let loader;

export function transcode(bytes, loaded, failed) {
  if (!loader) {
    // It asks a renderer which formats the graphics card has. A game may load a texture before it has made one.
    const gl = document.createElement("canvas").getContext("webgl2");
    const get = (name) => (gl?.getSupportedExtensions().includes(name) ? gl.getExtension(name) : null);
    loader = new KTX2Loader().detectSupport({ extensions: { get, has: (name) => get(name) !== null } });
    get("WEBGL_lose_context")?.loseContext();
  }
  loader.parse(bytes, loaded, failed);
}

export function fetchBytes(manager, ...request) {
  new FileLoader(manager).setResponseType("arraybuffer").load(...request);
}
