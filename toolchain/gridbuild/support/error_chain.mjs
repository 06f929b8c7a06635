// Turns a thrown value into plain data for tracebacks.py: [{ name, message, stack }, ...], with the error first and then
// each cause that `raise ... from` gave it. The dev client, the test driver and the Node runner all report errors so.

const LONGEST_CHAIN = 5;
const LONGEST_MESSAGE = 50_000;
const LONGEST_STACK = 100_000;

export function errorChain(error) {
  const chain = [];
  do {
    chain.push({
      name: String(error?.name ?? "Error").slice(0, LONGEST_MESSAGE),
      message: String(error?.message ?? error).slice(0, LONGEST_MESSAGE),
      // V8 puts the message first, and the frames are what matters.
      stack: String(error?.stack ?? "").slice(-LONGEST_STACK),
    });
    error = error?.__cause__;
  } while (error && chain.length < LONGEST_CHAIN);
  return chain;
}
