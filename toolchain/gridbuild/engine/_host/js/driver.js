// Lets a test or the dev server drive the game. A driver sets `globalThis.__gridbuild__` before the bundle loads;
// a published game has none, and then nothing here does anything. docs/driver.md describes the protocol.

import { attempt } from "./page.js";

const readers = new Map();

export function add_reader(name, read) {
  if (globalThis.__gridbuild__) readers.set(name, read);
}

export function is_manual() {
  return Boolean(globalThis.__gridbuild__?.manual);
}

export function report_loading(count) {
  if (globalThis.__gridbuild__) globalThis.__gridbuild__.loading = count;
}

// Milliseconds, for the statistics that only a driver reads.
export function now() {
  return globalThis.__gridbuild__?.now?.() ?? 0;
}

// The way by which something that is no event, such as a download, enters the game. A recorder stands in it.
export function outside(name, handler, is_awaited) {
  return globalThis.__gridbuild__?.outside?.(name, handler, is_awaited) ?? handler;
}

function toData(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value.$member) return value._name_;
  if (value.$plain !== undefined) return value.$plain;
  if (value instanceof Map) return Object.fromEntries(Array.from(value, ([key, item]) => [toData(key), toData(item)]));
  if (value[Symbol.iterator]) return Array.from(value, toData);
  // A dataclass is its fields, whatever else it can do.
  if (value.__iter__ && !value.constructor.$fields) return Array.from(value.__iter__(), toData);
  return toData(new Map(Object.entries(value)));
}

function read(name) {
  if (!readers.has(name)) {
    throw new Error(`the game does not expose '${name}'; it exposes: ${[...readers.keys()].join(", ") || "nothing"}`);
  }
  return toData(readers.get(name)());
}

export function connect(game) {
  const driver = globalThis.__gridbuild__;
  if (!driver) return;
  const actions = Object.fromEntries(game.actions.map(([name, ...keys]) => [name, keys]));
  const checked = (change) => (name) => {
    if (!Object.hasOwn(actions, name)) {
      throw new Error(`unknown action '${name}': the game declares ${Object.keys(actions).join(", ") || "none"}`);
    }
    change(name);
  };
  // Rendering works out where each object is, which rays and bounds rely on. A test renders next to never.
  const place = () => {
    game.scene.updateMatrixWorld();
    game.camera.updateWorldMatrix(true, false);
  };
  game.on_step(() => {
    if (driver.manual) place();
    driver.onStep?.();
  });
  driver.game = {
    scene: game.scene,
    camera: game.camera,
    canvas: game.renderer.domElement,
    actions,
    press: checked(game.press),
    release: checked(game.release),
    advance: (seconds) => attempt(() => (game.advance(seconds), place())),
    draw() {
      game.advance(0);
      attempt(game.render);
    },
    project(x, y, z) {
      const point = game.project(x, y, z);
      const { left, top } = this.canvas.getBoundingClientRect();
      return { x: left + point.x, y: top + point.y, inFront: point.in_front, onScreen: point.on_screen };
    },
    stats() {
      // In a game that boxes the floats in its lists, a whole one is an object.
      const [time, frames, frameMs, stepMs, drawMs] = game.timings().map(Number);
      const { render, memory } = game.renderer.info;
      return { time, frames, frameMs, stepMs, drawMs, drawCalls: render.calls, triangles: render.triangles, ...memory };
    },
    read,
    exposed: () => [...readers.keys()],
  };
  driver.onReady?.();
}
