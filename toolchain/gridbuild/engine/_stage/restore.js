// Brings back what lived only in a lost WebGL context. three.js uploads geometries and images again by itself, but
// forgets the clear colour, and leaves empty whatever was drawn into a render target, environment maps included.
// Pixels cannot be read once they are lost, so this remembers how each target was drawn, and draws it again.
// It is JavaScript because it wraps three.js's methods.

import { Color, PMREMGenerator } from "three";

// For each render target, a function for each face and level that draws it. The latest drawn comes last.
const recipes = new Map();
// Drawing that is part of some other drawing needs no recipe of its own.
let depth = 0;

export function unrecorded(draw) {
  depth++;
  try {
    return draw();
  } finally {
    depth--;
  }
}

function forget({ target }) {
  recipes.delete(target);
}

function remember(target, part, redraw) {
  if (depth || !target) return;
  const parts = recipes.get(target) ?? new Map();
  recipes.delete(target);
  recipes.set(target, parts.set(part, redraw));
  target.addEventListener("dispose", forget);
}

// Calls `note(result, ...given)` after each call of a method.
function after(owner, name, note) {
  const method = owner[name];
  owner[name] = function (...given) {
    const result = unrecorded(() => method.apply(this, given));
    note.call(this, result, ...given);
    return result;
  };
}

// Starts to remember. Returns the function that restores.
export function keep_graphics(renderer, scene) {
  const color = renderer.getClearColor(new Color());
  let alpha = renderer.getClearAlpha();
  for (const name of ["setClearColor", "setClearAlpha"]) {
    after(renderer, name, () => {
      renderer.getClearColor(color);
      alpha = renderer.getClearAlpha();
    });
  }

  after(renderer, "render", (_, ...shown) => {
    const place = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
    remember(place[0], `${place}`, () => {
      renderer.setRenderTarget(...place);
      renderer.render(...shown);
    });
  });

  for (const name of ["fromScene", "fromEquirectangular", "fromCubemap"]) {
    after(PMREMGenerator.prototype, name, (target, ...given) => {
      remember(target, "", () => {
        const generator = new PMREMGenerator(renderer);
        generator._allocateTarget = () => target;
        generator[name](...given);
        generator.dispose();
      });
    });
  }

  return () => {
    renderer.setClearColor(color, alpha);
    // Shadows that the game has frozen.
    renderer.shadowMap.needsUpdate = true;
    scene.traverse(({ shadow }) => shadow && (shadow.needsUpdate = true));
    unrecorded(() => recipes.forEach((parts) => parts.forEach((redraw) => redraw())));
    renderer.setRenderTarget(null);
  };
}
