// next(), and the methods of a generator.
import { expected } from "./coerce.js";
import { GeneratorExit, PyTypeError, RuntimeError, StopIteration } from "./errors.js";

function resultOf(step) {
  if (!step.done) return step.value;
  throw step.value == null ? new StopIteration() : new StopIteration(step.value);
}

export function next(iterator, fallback) {
  if (iterator?.__next__) return nextOfInstance(iterator, fallback);
  if (!iterator?.next) expected("an iterator", iterator);
  // A generator's `yield` gives None when nothing is sent.
  const step = iterator.next(null);
  return step.done && fallback !== undefined ? fallback : resultOf(step);
}

function nextOfInstance(iterator, fallback) {
  try {
    return iterator.__next__();
  } catch (error) {
    if (fallback !== undefined && error instanceof StopIteration) return fallback;
    throw error;
  }
}

/** A generator that takes values, which it cannot before its first `yield`. */
export function unstarted(generator) {
  const { next, throw: raise } = generator;
  let hasStarted = false;
  generator.throw = (error) => {
    hasStarted = true;
    return raise.call(generator, error);
  };
  generator.next = (value) => {
    if (!hasStarted && value != null) throw new PyTypeError("can't send non-None value to a just-started generator");
    hasStarted = true;
    return next.call(generator, value);
  };
  return generator;
}

export function generatorSend(generator, value) {
  return resultOf(generator.next(value));
}

export function generatorThrow(generator, error) {
  return resultOf(generator.throw(typeof error === "function" ? error() : error));
}

export function generatorClose(generator) {
  try {
    if (generator.throw(new GeneratorExit()).done) return null;
  } catch (error) {
    if (error instanceof GeneratorExit) return null;
    throw error;
  }
  throw new RuntimeError("generator ignored GeneratorExit");
}
