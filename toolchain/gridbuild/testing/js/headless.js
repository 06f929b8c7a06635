// The test driver under CPython, where the page has styles but no layout.

import { needsBrowser } from "../../bridge/node/page/limits.mjs";
import { attempt, fail } from "../../engine/_host/js/page.js";
import { installDriver } from "./driver.js";
import { hudElements } from "./hud.js";
import { keyboard } from "./keyboard.js";
import { placeOf, pointers } from "./pointers.js";
import { isShown, takesPointer } from "./styles.js";
import { hasTraffic, watchDecoding } from "./traffic.js";

/** `storage` is that of the page before, and `reload` asks for the next. */
export function install(seed, storage, recording, reload) {
  for (const entry of Object.entries(JSON.parse(storage))) localStorage.setItem(...entry);
  location.reload = () => void reload();
  globalThis.__recording__ = recording;
  watchDecoding();
  installDriver(seed, {
    isLoading: hasTraffic,
    locateNamed(name) {
      const shown = hudElements(name).filter(isShown);
      if (!shown.length) throw new Error(`'${name}' is not visible`);
      const reachable = shown.find(takesPointer);
      if (!reachable) throw new Error(`'${name}' cannot be reached: it has \`pointer-events: none\``);
      return placeOf(reachable);
    },
    functions: {
      isVisible: (name) => hudElements(name).some(isShown),
      layoutFaults: () => needsBrowser("layout_faults()", "layout"),
      ...keyboard,
      ...pointers,
    },
  });
  const driver = globalThis.__gridbuild__;
  return Object.assign(driver, {
    // What guard.js and the game's script do in a browser.
    start(run) {
      addEventListener("error", ({ error }) => fail(error));
      dispatchEvent(new Event("gridbuild-start"));
      const { tape } = driver.recorder;
      tape.within(() => attempt(() => run(tape.header.seed, tape.header.sharedSeed)));
    },
    callAsJson: async (name, given) => JSON.stringify(await driver.call(name, JSON.parse(given))),
    storage: () =>
      JSON.stringify(Object.fromEntries(Object.keys(localStorage).map((name) => [name, localStorage.getItem(name)]))),
  });
}
