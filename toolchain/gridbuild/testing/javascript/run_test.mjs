// Runs one compiled test under Node: node run_test.mjs MODULE ENTRY ARGUMENTS RESULT
// The outcome goes to the file RESULT, which leaves standard output to the test's own `print`.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { errorChain } from "../../support/error_chain.mjs";

Error.stackTraceLimit = 200;
const [file, entry, json, result] = process.argv.slice(2);
const { rows, bare, asserts } = JSON.parse(json);

const outcome = { error: null, compared: {}, matches: [] };
let module;
try {
  module = await import(pathToFileURL(file));
  module[entry](rows, bare);
  outcome.matches = JSON.parse(module.gridbuild_matches());
} catch (error) {
  outcome.error = errorChain(error);
  for (const line of module ? asserts : []) {
    try {
      outcome.compared[line] = JSON.parse(module.gridbuild_compared(line));
    } catch {
      // A `__repr__` that fails must not hide the test's own failure.
    }
  }
}
writeFileSync(result, JSON.stringify(outcome));
