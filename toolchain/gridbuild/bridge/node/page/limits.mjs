// The error for what only a browser can do. Python raises it as `BrowserOnlyError`.

export function needsBrowser(what, needs) {
  const message = `${what} needs ${needs}, which only a browser has: test this with open_game(..., runtime="browser")`;
  throw Object.assign(new Error(message), { name: "BrowserOnlyError" });
}

/** An object on which any method that it lacks does nothing, as a device that nobody watches or hears. */
export function idle(members, result = () => undefined) {
  return new Proxy(members, {
    get: (own, name) => (name in own || typeof name !== "string" || name === "then" ? own[name] : (own[name] = result)),
  });
}
