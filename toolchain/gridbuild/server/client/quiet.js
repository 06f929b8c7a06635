// Keeps a replay from being seen or heard, while the game does all that it did the first time.

// three.js announces each renderer to this, for the sake of its browser extension.
globalThis.__THREE_DEVTOOLS__ ??= new EventTarget();

/** Call it before the game's script. `frameNow()` counts the frames. Returns what ends the quiet. */
export function beQuiet(frameNow) {
  const endings = [];
  function replace(owner, name, make) {
    const original = owner?.[name];
    if (!original) return;
    owner[name] = make(original);
    endings.push(() => (owner[name] = original));
  }
  const quieten = ({ detail }) =>
    detail.isWebGLRenderer && replace(detail, "render", (render) => undrawn(detail, render, frameNow));
  __THREE_DEVTOOLS__.addEventListener("observe", quieten);
  silence(replace, endings);
  // A browser grants these only within a real gesture.
  for (const name of ["requestPointerLock", "requestFullscreen"])
    replace(Element.prototype, name, () => async () => {});
  document.documentElement.classList.add("gridbuild-replaying");
  return () => {
    __THREE_DEVTOOLS__.removeEventListener("observe", quieten);
    document.documentElement.classList.remove("gridbuild-replaying");
    for (const end of endings.reverse()) end();
  };
}

/** A picture that is made once, such as a baked texture, is still drawn. One that each frame makes anew is not. */
function undrawn(renderer, render, frameNow) {
  // For each render target, the last two frames in which it was drawn to.
  const frames = new WeakMap();
  return function (scene, camera) {
    const target = renderer.getRenderTarget();
    if (target) {
      const [last] = frames.get(target) ?? [];
      if (last !== frameNow()) frames.set(target, [frameNow(), last]);
      if (frames.get(target)[1] !== frameNow() - 1) return render.call(this, scene, camera);
    }
    // Rays and bounds rely on this part of rendering.
    if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
    if (!camera.parent && camera.matrixWorldAutoUpdate) camera.updateMatrixWorld();
  };
}

/** Nothing is joined to the speakers until the end. Then what loops plays on, and all else is over. */
function silence(replace, endings) {
  const joins = [];
  const brief = new Set();
  const started = [];
  endings.push(() => {
    for (const source of started) if (brief.has(source) || (source.buffer && !source.loop)) source.stop();
    for (const join of joins) join();
  });
  const noting = (note) => (original) =>
    function (...given) {
      note(this);
      return original.apply(this, given);
    };
  for (const owner of [globalThis.AudioScheduledSourceNode, globalThis.AudioBufferSourceNode]) {
    replace(
      owner?.prototype,
      "start",
      noting((source) => source.context instanceof AudioContext && started.push(source)),
    );
  }
  replace(
    globalThis.AudioScheduledSourceNode?.prototype,
    "stop",
    noting((source) => brief.add(source)),
  );
  replace(
    globalThis.AudioNode?.prototype,
    "connect",
    (connect) =>
      function (target, ...rest) {
        const isSpeakers = this.context instanceof AudioContext && target === this.context.destination;
        if (!isSpeakers) return connect.call(this, target, ...rest);
        joins.push(() => connect.call(this, target, ...rest));
        return target;
      },
  );
  replace(
    HTMLMediaElement.prototype,
    "play",
    noting((media) => {
      if (!media.muted) joins.push(() => (media.muted = false));
      media.muted = true;
    }),
  );
}
