// What `copy.copy` does to an instance that has no `__copy__`.
export const shallow_copy = (instance) => Object.assign(Object.create(Object.getPrototypeOf(instance)), instance);
