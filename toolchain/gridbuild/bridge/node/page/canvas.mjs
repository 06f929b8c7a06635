// Canvases that take every command and draw nothing. three.js's own renderer runs on them, so it places, culls and
// counts what it would draw just as in a browser.

import { idle, needsBrowser } from "./limits.mjs";

const pixels = (name) => () => needsBrowser(`${name}()`, "pixels");

// What a 2D context starts with.
const PEN = {
  fillStyle: "#000000",
  strokeStyle: "#000000",
  globalAlpha: 1,
  globalCompositeOperation: "source-over",
  filter: "none",
  lineWidth: 1,
  lineCap: "butt",
  lineJoin: "miter",
  miterLimit: 10,
  lineDashOffset: 0,
  imageSmoothingEnabled: true,
  font: "10px sans-serif",
  textAlign: "start",
  textBaseline: "alphabetic",
  shadowBlur: 0,
  shadowColor: "rgba(0, 0, 0, 0)",
  shadowOffsetX: 0,
  shadowOffsetY: 0,
};

function webgl(canvas, attributes) {
  const texts = { VERSION: "WebGL 2.0", SHADING_LANGUAGE_VERSION: "WebGL GLSL ES 3.00" };
  const counts = { MAX_SAMPLES: 4, MAX_TEXTURE_IMAGE_UNITS: 16, MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32 };
  const boxes = { SCISSOR_BOX: [0, 0, 1, 1], VIEWPORT: [0, 0, 1, 1] };
  const methods = {
    canvas,
    getContextAttributes: () => attributes ?? {},
    getParameter: (name) => texts[name] ?? counts[name] ?? boxes[name] ?? 8192,
    getExtension: () => gl,
    getSupportedExtensions: () => [],
    getShaderPrecisionFormat: () => ({ precision: 23, rangeMin: 127, rangeMax: 127 }),
    // A program links, and has no uniforms or attributes to fill.
    getProgramParameter: (_, name) => (name.startsWith("ACTIVE_") ? 0 : true),
    getProgramInfoLog: () => "",
    getShaderInfoLog: () => "",
    isContextLost: () => false,
    readPixels: pixels("readPixels"),
    get drawingBufferWidth() {
      return canvas.width;
    },
    get drawingBufferHeight() {
      return canvas.height;
    },
  };
  // A constant stands for itself, and any other name is a function that makes something.
  const gl = new Proxy(methods, {
    get(own, name) {
      if (name in own || typeof name !== "string" || name === "then") return own[name];
      return (own[name] = /^[A-Z]/.test(name) ? name : () => ({}));
    },
  });
  return gl;
}

export function installCanvas(global) {
  class CanvasGradient {
    addColorStop() {}
  }
  class CanvasRenderingContext2D {
    static {
      for (const name of ["getImageData", "isPointInPath", "measureText"]) this.prototype[name] = pixels(name);
      for (const kind of ["Linear", "Radial", "Conic"])
        this.prototype[`create${kind}Gradient`] = () => new CanvasGradient();
    }

    constructor() {
      Object.assign(this, PEN, { saved: [] });
    }

    save() {
      this.saved.push(Object.fromEntries(Object.keys(PEN).map((name) => [name, this[name]])));
    }

    restore() {
      Object.assign(this, this.saved.pop());
    }

    createImageData(width, height) {
      return new global.ImageData(width, height);
    }
  }
  Object.assign(global, { CanvasGradient, CanvasRenderingContext2D });

  const contexts = new WeakMap();
  for (const { prototype } of [global.HTMLCanvasElement, global.OffscreenCanvas]) {
    prototype.getContext = function (kind, attributes) {
      const make = () =>
        kind === "2d" ? idle(Object.assign(new CanvasRenderingContext2D(), { canvas: this })) : webgl(this, attributes);
      return contexts.get(this) ?? contexts.set(this, make()).get(this);
    };
    for (const name of ["toDataURL", "toBlob", "convertToBlob"]) prototype[name] = pixels(name);
  }
}
