// Makes the stage's WebGL context while the game's script is on its way. That is the longest single step of a start,
// and the page has nothing else to do then. The build writes this into the page itself; canvas.js takes the context.

// A Stage's default.
const MAX_PIXEL_RATIO = 2;

const canvas = document.createElement("canvas");
const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
canvas.width = innerWidth * ratio;
canvas.height = innerHeight * ratio;
// The defaults are what three.js asks for.
globalThis.gridbuildContext = canvas.getContext("webgl2");
