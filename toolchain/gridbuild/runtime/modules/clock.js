// The clocks of the time module. Under a test's driver they move with `advance`; docs/driver.md has its `clock`.

// A loop that waits for the clock must end under a test too, so each reading there takes this many seconds.
const READING = 1e-5;
let readings = 0;

export function timeMonotonic() {
  const driver = globalThis.__gridbuild__;
  return driver?.manual ? (driver.clock ?? 0) + ++readings * READING : performance.now() / 1000;
}

export const timeMonotonicNs = () => Math.round(timeMonotonic() * 1e9);

// A browser's own clock stands still while the machine sleeps, so it cannot tell the date.
export function timeNow() {
  return globalThis.__gridbuild__?.manual ? performance.timeOrigin / 1000 + timeMonotonic() : Date.now() / 1000;
}
