// node measure_kernel.mjs MODULE NAME ROUNDS: prints the kernel's result for ROUNDS, and what one round of it takes in
// nanoseconds of the processor and in bytes allocated.

import { pathToFileURL } from "node:url";
import { GCProfiler, getHeapStatistics } from "node:v8";

const WARMING_NS = 80e6;
const CALL_NS = 3e6;
const CALLS = 6;

function nanoseconds(kernel, rounds) {
  const start = process.cpuUsage();
  kernel(rounds);
  const { user, system } = process.cpuUsage(start);
  return (user + system) * 1000;
}

function bytes(kernel, rounds) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  kernel(rounds);
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((total, collection) => total + freed(collection), grown);
}

const [path, name, checked] = process.argv.slice(2);
const kernel = (await import(pathToFileURL(path)))[name];
const result = kernel(Number(checked));
let rounds = 100;
for (let spent = 0, last = 0; spent < WARMING_NS || last < CALL_NS; spent += last) {
  if (last < CALL_NS) rounds *= 2;
  last = nanoseconds(kernel, rounds);
}
const best = Math.min(...Array.from({ length: CALLS }, () => nanoseconds(kernel, rounds)));
console.log(JSON.stringify([result, best / rounds, Math.max(0, bytes(kernel, rounds)) / rounds]));
