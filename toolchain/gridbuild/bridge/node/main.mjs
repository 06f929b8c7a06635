// The Node process that holds JavaScript's objects for CPython. It answers one request at a time until its input ends.

import { Worker } from "node:worker_threads";

import { operations } from "./operations.mjs";
import { serve } from "./border.mjs";

// Ctrl-C is Python's to handle: at a debugger's prompt it ends nothing.
process.on("SIGINT", () => {});

// The end of the input goes unseen while JavaScript is in an endless loop, so a thread watches the parent too.
const WATCH = `setInterval(() => {
  try { process.kill(${process.ppid}, 0); } catch { process.kill(${process.pid}, "SIGKILL"); }
}, 1000)`;
new Worker(WATCH, { eval: true, stdout: true, stderr: true }).unref();

serve(operations);
