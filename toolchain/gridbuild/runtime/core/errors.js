// The built-in exceptions.
import { repr, showItems, str } from "./repr.js";
import { tupleFrom } from "./values.js";

// An engine writes the first line of `stack` inside Error's constructor, before `args` can be set.
let startingArgs = [];

export class BaseException extends Error {
  static $name = "BaseException";

  constructor(...args) {
    startingArgs = tupleFrom(args);
    super();
    this.args = startingArgs;
    this.__cause__ = null;
    this.__init__(...args);
  }

  __init__(...args) {
    this.args = tupleFrom(args);
    this.$hasSetArgs = true;
    return null;
  }

  get name() {
    return this.constructor.$name;
  }

  get message() {
    // A game's own __str__ may read attributes that are not there yet.
    return this.args ? str(this) : describe(startingArgs);
  }

  __str__() {
    return describe(this.args);
  }

  __repr__() {
    return `${this.constructor.$name}(${showItems(this.args)})`;
  }
}

function describe(args) {
  return args.length === 0 ? "" : str(args.length === 1 ? args[0] : args);
}

export class Exception extends BaseException {
  static $name = "Exception";
}

export class GeneratorExit extends BaseException {
  static $name = "GeneratorExit";
}

export class KeyboardInterrupt extends BaseException {
  static $name = "KeyboardInterrupt";
}

export class SystemExit extends BaseException {
  static $name = "SystemExit";
  // The page knows it by this, and ends the game without a message.
  static $isExit = true;

  __init__(...args) {
    this.code = args.length > 1 ? tupleFrom(args) : (args[0] ?? null);
    return super.__init__(...args);
  }
}

export class ArithmeticError extends Exception {
  static $name = "ArithmeticError";
}

export class FloatingPointError extends ArithmeticError {
  static $name = "FloatingPointError";
}

export class OverflowError extends ArithmeticError {
  static $name = "OverflowError";
}

export class ZeroDivisionError extends ArithmeticError {
  static $name = "ZeroDivisionError";
}

export class AssertionError extends Exception {
  static $name = "AssertionError";
}

export class AttributeError extends Exception {
  static $name = "AttributeError";
}

export class FrozenInstanceError extends AttributeError {
  static $name = "FrozenInstanceError";
}

export class EOFError extends Exception {
  static $name = "EOFError";
}

export class LookupError extends Exception {
  static $name = "LookupError";
}

export class IndexError extends LookupError {
  static $name = "IndexError";
}

export class MemoryError extends Exception {
  static $name = "MemoryError";
}

export class NameError extends Exception {
  static $name = "NameError";
}

export class UnboundLocalError extends NameError {
  static $name = "UnboundLocalError";
}

export class OSError extends Exception {
  static $name = "OSError";
}

export class TimeoutError extends OSError {
  static $name = "TimeoutError";
}

export class PermissionError extends OSError {
  static $name = "PermissionError";
}

export class FileNotFoundError extends OSError {
  static $name = "FileNotFoundError";
}

export class RuntimeError extends Exception {
  static $name = "RuntimeError";
}

export class NotImplementedError extends RuntimeError {
  static $name = "NotImplementedError";
}

export class RecursionError extends RuntimeError {
  static $name = "RecursionError";
}

export class PyTypeError extends Exception {
  static $name = "TypeError";
}

export class ValueError extends Exception {
  static $name = "ValueError";
}

export class ConnectionError extends OSError {
  static $name = "ConnectionError";
}

export class FileExistsError extends OSError {
  static $name = "FileExistsError";
}

export class ImportError extends Exception {
  static $name = "ImportError";
}

export class ModuleNotFoundError extends ImportError {
  static $name = "ModuleNotFoundError";
}

export class UnicodeError extends ValueError {
  static $name = "UnicodeError";
}

export class PySyntaxError extends Exception {
  static $name = "SyntaxError";
}

export class KeyError extends LookupError {
  static $name = "KeyError";

  __str__() {
    return this.args.length === 1 ? repr(this.args[0]) : super.__str__();
  }
}

export class StopIteration extends Exception {
  static $name = "StopIteration";

  __init__(...args) {
    this.value = args[0] ?? null;
    return super.__init__(...args);
  }
}

export class StopAsyncIteration extends Exception {
  static $name = "StopAsyncIteration";
}

export const isException = (x) => x instanceof BaseException;
export const isSystemExit = (x) => x instanceof SystemExit;
export const isStopIteration = (x) => x instanceof StopIteration;

export function exceptionAddNote(error, note) {
  (error.__notes__ ??= []).push(note);
  return null;
}

export function exceptionNotes(error) {
  if (!error.__notes__) throw new AttributeError(`'${error.name}' object has no attribute '__notes__'`);
  return error.__notes__;
}

function pythonClassOf(thrown, message) {
  // Each engine has its own words for these.
  if (/call stack|too much recursion/i.test(message)) return RecursionError;
  if (/(array|string) length|allocation size|out of memory|repeat count must be less/i.test(message)) return MemoryError;
  if (thrown instanceof ReferenceError) return NameError;
  if (!(thrown instanceof TypeError)) return Exception;
  if (/already (running|executing)|is executing/.test(message)) return ValueError;
  return /of (null|undefined)|is (null|undefined)|(null|undefined) is not an object/.test(message)
    ? AttributeError
    : PyTypeError;
}

/** Anything that JavaScript can throw, as a Python exception. */
export function caught(thrown) {
  if (thrown instanceof BaseException) return thrown;
  const message = String(thrown?.message ?? thrown);
  const error = new (pythonClassOf(thrown, message))(message);
  if (thrown?.stack) error.stack = thrown.stack;
  return error;
}
