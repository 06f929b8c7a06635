// The decisions that TypeScript's declarations cannot make for us. Each target starts from these.

export const DEFAULT_CHOICES = {
  /**
   * For declarations that nobody has compared with the stub: whatever Python cannot say exactly is `Any`, so that no
   * right call is refused. Otherwise a type with no binding is dropped from its union, and type parameters have their
   * defaults.
   */
  isLenient: false,
  /** Whether a parameter's name means nothing to callers. */
  isPositional: false,
  /** The type parameters of a class that stay generic, as `{ name: { bound, default } }`. */
  typeParameters: (_symbol) => ({}),
  /** Whether a class or interface is left without a binding here. */
  isUntyped: (_symbol) => false,
  /** Whether a number at this place is always whole, so that it can index a list or bound a range. */
  isWhole: (_place) => false,
  /** An annotation to write in place of a type's own, or undefined. */
  annotation: (_type, _place) => undefined,
  /** The lines to write in place of `Class.member`, or undefined. */
  member: (_name, _symbol, _place) => undefined,
  /** Whether an overload gets a binding. */
  keepsSignature: (_signature) => true,
  /** Whether a class that has a length and numbered items is a sequence in Python, and so false when it is empty. */
  isSequence: (_type) => true,
  /** Lines to add to a class. */
  moreMembers: (_name) => [],
  /** What else is taken where one of this stub's classes is, or undefined. */
  alsoTaken: (_symbol, _place) => undefined,
  /** What else may be assigned to an attribute, given "Class.name: type". */
  alsoAssigned: (_declared, _place) => undefined,
};
