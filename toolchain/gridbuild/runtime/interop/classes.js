// The bridge to CPython imports this too, so that both call a value in the same way.

const CONVERSIONS = /^(String|Number|Boolean|Symbol|BigInt)$/;

/** Whether a function of JavaScript's wants `new`: a class, or a constructor in the older style, with its methods. */
export function takesNew(target) {
  const { value, writable } = Object.getOwnPropertyDescriptor(target, "prototype") ?? {};
  if (!value) return false;
  return writable ? Object.getOwnPropertyNames(value).length > 1 : !CONVERSIONS.test(target.name);
}
