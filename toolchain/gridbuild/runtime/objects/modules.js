// Starting and ending a program's modules.
import { AttributeError, ImportError, SystemExit } from "../core/errors.js";

/** A function that runs a module's statements, unless they have run or are running. */
export function moduleStarter(statements) {
  let hasStarted = false;
  return () => {
    if (hasStarted) return;
    hasStarted = true;
    try {
      statements();
    } catch (error) {
      // Python forgets a module that failed, and the next import tries again.
      hasStarted = false;
      throw error;
    }
  };
}

export function checkImported(value, name, module) {
  if (value === undefined) {
    throw new ImportError(`cannot import name '${name}' from partially initialized module '${module}'`);
  }
}

/** The slow half of reading `module.name`, which may not be bound yet. */
export function notInModule(value, name) {
  if (value === undefined) throw new AttributeError(`module has no attribute '${name}'`);
  return value;
}

export function exit(code = null) {
  throw new SystemExit(code);
}

export function untilExit(start) {
  try {
    start();
  } catch (error) {
    if (!(error instanceof SystemExit) || error.code) throw error;
  }
}
