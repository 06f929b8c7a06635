// Runs before the game in every page of `gridbuild serve --watch`, and in no published page.

import { errorChain } from "./error_chain.mjs";
import { holdFrames, releaseFrames } from "./frames.js";
import { hideOverlay, showOverlay } from "./overlay.js";
import { offerStats } from "./stats.js";

const RECONNECT_MS = 300;
const LONGEST_TEXT = 50_000;
const LONGEST_QUEUE = 1000;

const page = { ...document.getElementById("gridbuild-client").dataset };
const unsent = [];
let socket;
let state = { errors: [], missing: false };
// The report of the exception that stopped the game, and the server's traceback for it.
let exception = null;
let traceback = "";

function connect() {
  const url = new URL(`socket/${encodeURIComponent(page.page)}`, import.meta.url);
  url.protocol = "ws:";
  socket = new WebSocket(url);
  socket.onopen = () => {
    unsent.splice(0).forEach(send);
    if (exception && !traceback) send(exception);
  };
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    releaseFrames();
    updateOverlay();
    setTimeout(connect, RECONNECT_MS);
  };
}

function send(report) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(report));
  else if (report !== exception && unsent.length < LONGEST_QUEUE) unsent.push(report);
}

function receive(message) {
  if (message.kind === "hold") {
    holdFrames();
  } else if (message.kind === "traceback") {
    traceback = message.text;
  } else if (message.version && message.version !== page.version) {
    location.reload();
    return;
  } else {
    releaseFrames();
    state = message;
    if (state.style && state.style !== page.style) swapStylesheet(state.style);
  }
  updateOverlay();
}

function updateOverlay() {
  if (state.missing) {
    showOverlay("No game here", ["The project has no game at this address."], "See the list of games", "/");
  } else if (state.errors.length) {
    showOverlay("The build failed", state.errors, "Save a fix and this goes away.");
  } else if (traceback) {
    showOverlay("The game stopped", [traceback], "Save a fix, or reload to run it again.");
  } else if (exception && socket.readyState === WebSocket.CLOSED) {
    const summary = `${exception.chain[0].name}: ${exception.chain[0].message}`;
    showOverlay("The game stopped", [summary], "Start gridbuild serve --watch again to see the traceback.");
  } else if (!exception) {
    hideOverlay();
  }
}

function swapStylesheet(style) {
  const urlOf = (path) => new URL(`/${path}`, location.href).href;
  const isCurrent = (link) => decodeURI(link.href) === decodeURI(urlOf(page.style));
  const old = [...document.querySelectorAll("link[rel=stylesheet]")].find(isCurrent);
  page.style = style;
  if (!old) {
    location.reload();
    return;
  }
  // The old one stays until the new one has loaded, so that the page is never bare.
  const fresh = old.cloneNode();
  fresh.href = urlOf(style);
  fresh.onload = fresh.onerror = () => old.remove();
  old.after(fresh);
}

function reportException(error) {
  if (exception) return;
  exception = { kind: "exception", version: page.version, chain: errorChain(error) };
  send(exception);
}

// `print` writes to console.log, and three.js warns through the other two.
function forwardConsole() {
  for (const [method, label] of Object.entries({ log: "", warn: "console warning: ", error: "console error: " })) {
    const original = console[method];
    console[method] = (...values) => {
      original.apply(console, values);
      // An exception reaches the terminal as a traceback, and once is enough.
      if (values.length && values.every((value) => value instanceof Error)) return;
      send({ kind: "print", text: label + values.map(describe).join(" ").slice(0, LONGEST_TEXT) });
    };
  }
}

function describe(value) {
  try {
    return String(value);
  } catch {
    return "[object]";
  }
}

Error.stackTraceLimit = 200;
const driver = Object.assign((globalThis.__gridbuild__ ??= {}), { onError: reportException });
connect();
forwardConsole();
offerStats(driver);
// The engine reports errors from the moment its first line runs. This is for a script that never gets so far.
addEventListener("error", (event) => {
  if (event.error && event.filename.startsWith(location.origin)) reportException(event.error);
});
