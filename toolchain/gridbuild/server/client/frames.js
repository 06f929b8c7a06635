// Holds back animation frames during a rebuild. Without a graphics card, drawing takes every core there is.

const request = requestAnimationFrame.bind(globalThis);
// The callbacks that are still to run, by the number that their caller knows them by.
const waiting = new Map();
// While frames are held, the numbers of those that came due.
let due = null;

function run(id, time) {
  const callback = waiting.get(id);
  if (due) due.push(id);
  else if (waiting.delete(id)) callback(time);
}

globalThis.requestAnimationFrame = (callback) => {
  const id = request((time) => run(id, time));
  waiting.set(id, callback);
  return id;
};

globalThis.cancelAnimationFrame = (id) => void waiting.delete(id);

export function holdFrames() {
  due ??= [];
}

export function releaseFrames() {
  const ids = due ?? [];
  due = null;
  for (const id of ids) request((time) => run(id, time));
}
