// next(), the methods of a generator, and `yield from`.
import { expected } from "./coerce.js";
import { AttributeError, BaseException, GeneratorExit, PyTypeError, RuntimeError, StopIteration } from "./errors.js";
import { Stream, iterate, until } from "./iteration.js";
import { Tuple, isGenerator, typeName } from "./values.js";

export function resultOf(step) {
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

/** The exception for `throw(error)`, or for the older `throw(SomeError, value)`. */
export function exceptionOf(error, value) {
  if (error instanceof BaseException && value === null) return error;
  if (!(error?.prototype instanceof BaseException) && error?.$class !== BaseException) expected("an exception", error);
  if (value instanceof error) return value;
  return value instanceof Tuple ? error(...value) : value === null ? error() : error(value);
}

export function generatorThrow(generator, error, value = null) {
  return resultOf(generator.throw(exceptionOf(error, value)));
}

/** Gives what the generator returns, if it catches GeneratorExit to do so. */
export function generatorClose(generator) {
  try {
    const step = generator.throw(new GeneratorExit());
    if (step.done) return step.value ?? null;
  } catch (error) {
    if (error instanceof GeneratorExit) return null;
    throw error;
  }
  throw new RuntimeError("generator ignored GeneratorExit");
}

// JavaScript's `yield*` would pass GeneratorExit on like any exception, and carry on if the inner generator caught it.
class GeneratorDelegate {
  constructor(inner) {
    this.inner = inner;
  }

  [Symbol.iterator]() {
    return this;
  }

  next(value) {
    return this.inner.next(value);
  }

  throw(error) {
    if (!(error instanceof GeneratorExit)) return this.inner.throw(error);
    generatorClose(this.inner);
    throw error;
  }
}

/** Any other iterator gets `send`, `throw` and `close` if its class has them. */
function iteratorDelegate(inner) {
  const call = (name, ...given) => until(StopIteration, () => inner[name](...given)).next();
  const stream = new Stream((value) => {
    if (value == null) return inner.__next__ ? call("__next__") : inner.next();
    if (inner.send) return call("send", value);
    throw new AttributeError(`'${typeName(inner)}' object has no attribute 'send'`);
  });
  stream.throw = (error) => {
    if (error instanceof GeneratorExit) inner.close?.();
    else if (inner.throw) return call("throw", error);
    throw error;
  };
  return stream;
}

/** What `yield*` needs for `yield from x`. */
export function delegate(x) {
  const inner = iterate(x);
  return isGenerator(inner) ? new GeneratorDelegate(inner) : iteratorDelegate(inner);
}
