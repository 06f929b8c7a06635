// print(). The console takes whole lines, so an unfinished one waits for the rest, or for the running code to end.
import { str } from "../core/repr.js";

let unfinished = "";

function flush() {
  if (unfinished) console.log(unfinished);
  unfinished = "";
}

export function print(values, shapes, separator, end) {
  const text = values.map((value, i) => str(value, shapes?.[i])).join(separator ?? " ");
  const lines = (unfinished + text + (end ?? "\n")).split("\n");
  unfinished = lines.pop();
  for (const line of lines) console.log(line);
  if (unfinished) queueMicrotask(flush);
  return null;
}
