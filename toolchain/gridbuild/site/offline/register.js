// Stands in the page. It waits for the game's own files, which the worker then finds in the browser's cache.

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("sw.js");
    const { offline } = JSON.parse(document.getElementById("gridbuild-game").textContent);
    (await navigator.serviceWorker.ready).active.postMessage(offline);
  } catch (error) {
    console.warn(`this game cannot be kept for offline play here: ${error.message}`);
  }
});

// A worker's script lies outside the game's folder, so the service worker is not asked for it. It is for an import.
globalThis.Worker = class extends Worker {
  constructor(given, options) {
    const url = new URL(given, location.href);
    const quoted = JSON.stringify(url);
    const code = options?.type === "module" ? `import ${quoted}` : `importScripts(${quoted})`;
    const blob = new Blob([code], { type: "text/javascript" });
    super(url.protocol.startsWith("http") ? URL.createObjectURL(blob) : given, options);
  }
};
