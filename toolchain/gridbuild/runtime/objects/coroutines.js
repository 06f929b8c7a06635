// `async def`, `await` and asynchronous generators. Each body is a JavaScript generator, so whoever steps it decides
// when it goes on: a native `async` function would run while the game is paused.
import { expected } from "../core/coerce.js";
import { truth } from "../core/compare.js";
import { GeneratorExit, PyTypeError, RuntimeError, StopAsyncIteration, StopIteration, caught } from "../core/errors.js";
import { ValueError } from "../core/errors.js";
import { delegate, exceptionOf, resultOf } from "../core/generators.js";
import { badResult, typeName } from "../core/values.js";
import { causedBy, exitArguments } from "./statements.js";

/** A suspended body, with the checks that coroutines and asynchronous generators share. */
class Resumable {
  constructor(steps) {
    this.$steps = steps;
    this.$state = "new";
  }

  /** `how` is "next" or "throw". */
  $resume(how, value) {
    if (this.$state === "running") throw new ValueError(`${typeName(this)} already executing`);
    if (this.$state === "new" && how === "next" && value != null) {
      throw new PyTypeError(`can't send non-None value to a just-started ${typeName(this)}`);
    }
    let step;
    this.$state = "running";
    try {
      return (step = how === "next" ? this.$steps.next(value) : this.$steps.throw(value));
    } catch (error) {
      throw this.$ends(error)
        ? causedBy(new RuntimeError(`${typeName(this)} raised ${typeName(error)}`), error)
        : error;
    } finally {
      this.$state = step && !step.done ? "waiting" : "done";
    }
  }

  /** Whether this exception, if it left the body, would pass for its end. */
  $ends(error) {
    return error instanceof StopIteration;
  }
}

export class Coroutine extends Resumable {
  static $name = "coroutine";

  $resume(how, value) {
    if (this.$state === "done") throw new RuntimeError("cannot reuse already awaited coroutine");
    return super.$resume(how, value);
  }

  send(value) {
    return resultOf(this.$resume("next", value));
  }

  throw(error, value = null) {
    return resultOf(this.$resume("throw", exceptionOf(error, value)));
  }

  close() {
    try {
      if (this.$state === "done" || this.$resume("throw", new GeneratorExit()).done) return null;
    } catch (error) {
      if (error instanceof GeneratorExit) return null;
      throw error;
    }
    throw new RuntimeError("coroutine ignored GeneratorExit");
  }

  *__await__() {
    return yield* stepsOf(this);
  }
}

/** What `yield*` passes its calls on to, while a coroutine is awaited. */
class Steps {
  constructor(coroutine) {
    this.coroutine = coroutine;
  }

  next(value) {
    return this.coroutine.$resume("next", value);
  }

  throw(error) {
    if (!(error instanceof GeneratorExit)) return this.coroutine.$resume("throw", error);
    this.coroutine.close();
    throw error;
  }
}

function stepsOf(coroutine) {
  // Here and not in the class, where a computed key would keep the class in every bundle.
  Steps.prototype[Symbol.iterator] ??= function () {
    return this;
  };
  return new Steps(coroutine);
}

/** Yields a function that turns true once the promise has settled, for a sequence to wait on. */
function* untilSettled(promise) {
  let outcome;
  promise.then(
    (value) => (outcome = { value }),
    (error) => (outcome = { error: caught(error) }),
  );
  while (!outcome) yield () => outcome !== undefined;
  if (outcome.error) throw outcome.error;
  return outcome.value ?? null;
}

/** What `yield*` needs for `await x`. */
export function awaited(x) {
  if (x instanceof Coroutine) {
    if (x.$state === "waiting") throw new RuntimeError("coroutine is being awaited already");
    return stepsOf(x);
  }
  if (x instanceof Promise) return untilSettled(x);
  if (!x?.__await__) expected("something that can be awaited", x);
  const steps = x.__await__();
  return steps?.next || steps?.__next__ ? delegate(steps) : badResult("__await__", steps);
}

export const isAwaitable = (x) => Boolean(x?.__await__) || x instanceof Promise;
export const isCoroutine = (x) => x instanceof Coroutine;
export const isAsyncIterable = (x) => Boolean(x?.__aiter__);
export const isAsyncIterator = (x) => Boolean(x?.__aiter__ && x.__anext__);

/** What an asynchronous generator's own `yield` gives, as against what an `await` in it passes up. */
export class AsyncItem {
  constructor(value) {
    this.value = value;
  }
}

export class AsyncGenerator extends Resumable {
  static $name = "async_generator";

  $ends(error) {
    return error instanceof StopAsyncIteration || super.$ends(error);
  }

  /** Run to the next item, passing up what is awaited on the way. Gives undefined at the end. */
  *$advance(how, value) {
    if (this.$isAwaiting) throw new RuntimeError("asynchronous generator is already running");
    for (;;) {
      const step = this.$resume(how, value);
      if (step.done || step.value instanceof AsyncItem) return step.done ? undefined : step.value;
      this.$isAwaiting = true;
      try {
        [how, value] = ["next", yield step.value];
      } catch (error) {
        [how, value] = ["throw", error];
      }
      this.$isAwaiting = false;
    }
  }

  *$item(how, value) {
    const item = yield* this.$advance(how, value);
    if (item) return item.value;
    throw new StopAsyncIteration();
  }

  *$close() {
    try {
      if (!(yield* this.$advance("throw", new GeneratorExit()))) return null;
    } catch (error) {
      if (error instanceof GeneratorExit) return null;
      throw error;
    }
    throw new RuntimeError("async generator ignored GeneratorExit");
  }

  __aiter__() {
    return this;
  }

  __anext__() {
    return this.asend(null);
  }

  asend(value) {
    return new Coroutine(this.$item("next", value));
  }

  athrow(error, value = null) {
    const exception = exceptionOf(error, value);
    return new Coroutine(this.$state === "done" ? this.$close() : this.$item("throw", exception));
  }

  aclose() {
    return new Coroutine(this.$close());
  }
}

export function aiter(x) {
  if (!x?.__aiter__) expected("an asynchronous iterable", x);
  const iterator = x.__aiter__();
  return iterator?.__anext__ ? iterator : badResult("__aiter__", iterator);
}

/** The next item of an `async for`, or `fallback` at the end. */
export function* nextAsync(iterator, fallback) {
  try {
    return (yield* awaited(iterator.__anext__())) ?? null;
  } catch (error) {
    if (error instanceof StopAsyncIteration) return fallback;
    throw error;
  }
}

export function anext(iterator, fallback) {
  if (!iterator?.__anext__) expected("an asynchronous iterator", iterator);
  return fallback === undefined ? iterator.__anext__() : new Coroutine(nextAsync(iterator, fallback));
}

export function* exitAsyncWith(manager, thrown) {
  const given = exitArguments(thrown);
  if (!truth(yield* awaited(manager.__aexit__(...given)))) throw given[1];
}
