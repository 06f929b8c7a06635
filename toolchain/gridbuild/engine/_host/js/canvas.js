// Makes the stage's renderer, on the canvas that warm_up.js has got ready if that one will do.

import { WebGLRenderer } from "three";

function canvasFor(width, height, antialias) {
  const ready = globalThis.gridbuildContext;
  globalThis.gridbuildContext = null;
  if (ready && antialias && !ready.isContextLost()) return ready.canvas;
  // Its buffers are freed now, and not when it is collected.
  if (ready) ready.canvas.width = 0;
  // A context begins at its canvas's size, and each change makes the browser allocate the buffers again.
  return Object.assign(document.createElement("canvas"), { width, height });
}

// Null if there is no WebGL 2. three.js has then logged the reason.
export function new_renderer(width, height, antialias) {
  try {
    return new WebGLRenderer({ canvas: canvasFor(width, height, antialias), antialias });
  } catch {
    return null;
  }
}

export function watch_size(element, changed) {
  new ResizeObserver(() => changed()).observe(element);
}
