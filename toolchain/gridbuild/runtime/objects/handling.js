// The exception that is being handled, for a program with a bare `raise` in a helper, or that reads `__context__`.
import { RuntimeError, caught } from "../core/errors.js";

const handled = [];

function linked(error) {
  const context = handled.at(-1) ?? null;
  // An exception that is raised again must not become its own context.
  let link = context;
  while (link && link !== error) link = link.__context__;
  if (!link) error.__context__ ??= context;
  return error;
}

export function startHandling(thrown) {
  handled.push(thrown === undefined ? handled.at(-1) : linked(caught(thrown)));
}

/** For an exception that leaves the block where another is being handled. */
export const interrupting = (thrown) => linked(caught(thrown));

export function stopHandling() {
  handled.pop();
}

export function whileHandling(thrown, action) {
  startHandling(thrown);
  try {
    action();
  } catch (error) {
    throw interrupting(error);
  } finally {
    stopHandling();
  }
}

export const beingHandled = () => handled.at(-1) ?? new RuntimeError("No active exception to reraise");
export const contextOf = (error) => error.__context__ ?? null;
export const suppressesContext = (error) => error.__suppress_context__ ?? false;
