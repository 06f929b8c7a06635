// print() and the standard streams.
import { strLen } from "../core/code_points.js";
import { toText } from "../core/coerce.js";
import { forEach } from "../core/iteration.js";
import { str } from "../core/repr.js";

/** The console takes whole lines, so an unfinished one waits for the rest, or for the running code to end. */
function lineWriter(method) {
  let unfinished = "";
  const flush = () => {
    if (unfinished) console[method](unfinished);
    unfinished = "";
  };
  return (text) => {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop();
    for (const line of lines) console[method](line);
    if (unfinished) queueMicrotask(flush);
    return null;
  };
}

let writeOut = /* @__PURE__ */ lineWriter("log");

export function print(values, shapes, separator, end) {
  return writeOut(values.map((value, i) => str(value, shapes?.[i])).join(separator ?? " ") + (end ?? "\n"));
}

class ConsoleStream {
  static $name = "TextIOWrapper";

  constructor(write) {
    this.$write = write;
    this.encoding = "utf-8";
  }

  write(text) {
    this.$write(toText(text));
    return strLen(toText(text));
  }

  writelines(lines) {
    forEach(lines, (line) => this.write(line));
    return null;
  }

  flush() {
    return null;
  }

  isatty() {
    return false;
  }
}

export let stdout = /* @__PURE__ */ new ConsoleStream(writeOut);
// Not `console.error`, which a test takes for a fault.
export const stderr = /* @__PURE__ */ new ConsoleStream(/* @__PURE__ */ lineWriter("warn"));

/** contextlib.redirect_stdout */
export function redirectStdout(target) {
  const outer = [];
  return {
    __enter__() {
      outer.push([writeOut, stdout]);
      stdout = target;
      writeOut = (text) => (target?.write(text), null);
      return target;
    },
    __exit__() {
      [writeOut, stdout] = outer.pop();
      return null;
    },
  };
}

export function printTo(values, shapes, separator, end, file, flush) {
  file ??= stdout;
  values.forEach((value, i) => {
    if (i) file.write(separator ?? " ");
    file.write(str(value, shapes?.[i]));
  });
  file.write(end ?? "\n");
  if (flush) file.flush();
  return null;
}
