// node measure.mjs time|heap MODULE: calls the module's run() and prints [result, milliseconds or bytes].

import { pathToFileURL } from "node:url";
import { GCProfiler, getHeapStatistics } from "node:v8";

const CALLS = 7;
// Code this slow has long been warm, and more calls would only take time.
const ENOUGH_MS = 1000;

function time(run) {
  let best = Infinity;
  let result;
  for (let n = 0; n < CALLS; n++) {
    const start = performance.now();
    result = run();
    best = Math.min(best, performance.now() - start);
    if (best > ENOUGH_MS) break;
  }
  return [result, best];
}

// The heap is at its fullest just before a collection, or at the end.
function heap(run) {
  const profiler = new GCProfiler();
  profiler.start();
  const result = run();
  const atEnd = getHeapStatistics().used_heap_size;
  const peaks = profiler.stop().statistics.map((collection) => collection.beforeGC.heapStatistics.usedHeapSize);
  return [result, Math.max(atEnd, ...peaks)];
}

const [what, path] = process.argv.slice(2);
const { run } = await import(pathToFileURL(path));
console.log(JSON.stringify({ time, heap }[what](run)));
