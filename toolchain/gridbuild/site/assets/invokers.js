// Calls across Embind's border by looping over the types, for the Basis transcoder: see decoders.py.

/** A C++ function for JavaScript to call. `types` are those of its result, of `this` and of its parameters. */
export function ofNative([result, owner, ...parameters], isMethod, usesStack, invoke, target, runDestructors) {
  const types = isMethod ? [owner, ...parameters] : parameters;
  return function (...given) {
    const stack = usesStack ? [] : null;
    const wired = (isMethod ? [this, ...given] : given).map((value, at) => types[at].toWireType(stack, value));
    const outcome = invoke(target, ...wired);
    if (stack) runDestructors(stack);
    else wired.forEach((value, at) => types[at].destructorFunction?.(value));
    return result.name === "void" ? undefined : result.fromWireType(outcome);
  };
}

/** A JavaScript function for C++ to call, with arguments that lie in memory. Kind 1 is a constructor. */
export function ofScript(types, result, kind, toWire) {
  return (owner, target, destructors, address) => {
    const given = [];
    for (const type of types) {
      given.push(type.readValueFromPointer(address));
      address += type.argPackAdvance;
    }
    const outcome = kind === 1 ? new target(...given) : target.call(...(kind ? given : [owner, ...given]));
    return result.isVoid ? undefined : toWire(result, destructors, outcome);
  };
}
