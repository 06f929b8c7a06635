// Lines of JSON to and from Python. Both block, so that JavaScript can call Python in the middle of a function.

import { readSync, writeSync } from "node:fs";

const chunk = Buffer.allocUnsafe(1 << 16);
const NEWLINE = 10;

/** The two sides take turns, so no more than one line is ever on its way. Python writes only ASCII. */
export function receive() {
  let line = "";
  for (;;) {
    const count = readSync(0, chunk, 0, chunk.length, null);
    if (count === 0) process.exit();
    line += chunk.latin1Slice(0, count);
    if (chunk[count - 1] === NEWLINE) return JSON.parse(line);
  }
}

export function send(message) {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let done = 0; done < bytes.length;) done += writeSync(1, bytes, done);
}
