// Holds back animation frames during a rebuild. Without a graphics card, drawing takes every core there is.

const request = requestAnimationFrame.bind(globalThis);
const cancel = cancelAnimationFrame.bind(globalThis);
// While frames are held, the callbacks that came due, by the number that their caller knows them by.
let due = null;

globalThis.requestAnimationFrame = (callback) => {
  const id = request((time) => (due ? due.set(id, callback) : callback(time)));
  return id;
};

globalThis.cancelAnimationFrame = (id) => {
  due?.delete(id);
  cancel(id);
};

export function holdFrames() {
  due ??= new Map();
}

export function releaseFrames() {
  const callbacks = [...(due?.values() ?? [])];
  due = null;
  for (const callback of callbacks) globalThis.requestAnimationFrame(callback);
}
