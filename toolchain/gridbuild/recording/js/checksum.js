// A small number that stands for what the player sees: where each object is, and what the HUD says.
// It is made of nothing but JavaScript's objects, so that it is the same in a browser and under CPython.

// Places count to about 1/10000. Engines differ in the last digit of a sine, which must not tip a round number over.
const SCALE = 10007.3187;
const OFFSET = 0.2718;
const INSTANCES_SAMPLED = 32;

let sum = 0;
let hud, watcher;
let textSum = null;

export const mix = (hash, number) => Math.imul(hash ^ number, 0x01000193) ^ (hash >>> 15);

export function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function add(x, y, z) {
  sum = mix(
    mix(mix(sum, Math.floor(x * SCALE + OFFSET)), Math.floor(y * SCALE + OFFSET)),
    Math.floor(z * SCALE + OFFSET),
  );
}

function visit(object) {
  if (!object.visible) return;
  const { position, quaternion, scale, children } = object;
  add(position.x, position.y, position.z);
  add(quaternion.x, quaternion.y, quaternion.z);
  add(scale.x, scale.y, scale.z);
  if (object.isInstancedMesh) {
    const {
      count,
      instanceMatrix: { array },
    } = object;
    const stride = 16 * Math.ceil(count / INSTANCES_SAMPLED);
    for (let at = 0; at < 16 * count; at += stride) add(array[at + 12], array[at + 13], array[at + 14]);
  }
  for (let at = 0; at < children.length; at++) visit(children[at]);
}

/** Reading the HUD takes longer than all the rest, so it is done only after a change. */
function sumOfHud() {
  if (!watcher) {
    hud = document.getElementById("hud");
    watcher = new MutationObserver(() => (textSum = null));
    if (hud) watcher.observe(hud, { subtree: true, childList: true, characterData: true });
  }
  // Parsers differ in the white space that they keep.
  if (watcher.takeRecords().length || textSum === null) textSum = hashOf(hud?.textContent.replace(/\s+/g, "") ?? "");
  return textSum;
}

export function checksum(game) {
  sum = sumOfHud();
  if (game) [game.scene, game.camera].forEach(visit);
  return (sum ^ (sum >>> 16)) & 0xffff;
}
