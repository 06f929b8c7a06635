// Runs before the game in every page of `gridbuild serve --watch`, and in no published page.

import { Recorder } from "../../recording/js/recorder.js";
import { Replay } from "../../recording/js/replay.js";
import { errorChain } from "../../support/error_chain.mjs";
import { showNotice } from "./notice.js";
import { hideOverlay, isOverlayOpen, showAdvice, showOverlay } from "./overlay.js";
import { Patcher } from "./patches.js";
import { isResuming, reloadAndReplay, resume } from "./resume.js";
import { offerStats } from "./stats.js";

const RECONNECT_MS = 300;
const LONGEST_TEXT = 50_000;
const LONGEST_QUEUE = 1000;
const LONGEST_PART = 200_000;
const LINES_OF_A_REPLAY = 30;
const SAVE_KEY = "F3";
const AFRESH_KEY = "F4";
const REPLAY_KEY = "F9";

const page = { ...document.getElementById("gridbuild-client").dataset };
const unsent = [];
let socket;
let state = { errors: [], missing: false };
// The report of the exception that stopped the game, and the server's traceback for it.
let exception = null;
let traceback = "";
// How to replay what led to it.
let advice = "";
let isBuilding = false;
let isLeaving = false;
// Messages are handled in order, though a patch has to be fetched.
let inbox = Promise.resolve();
// What the game prints as it is replayed. The terminal has seen most of that once.
let reprinted = null;

function connect() {
  const url = new URL(`socket/${encodeURIComponent(page.page)}`, import.meta.url);
  url.protocol = "ws:";
  socket = new WebSocket(url);
  socket.onopen = () => {
    unsent.splice(0).forEach(send);
    if (exception && !traceback) sendException();
  };
  socket.onmessage = (event) => (inbox = inbox.then(() => receive(JSON.parse(event.data))).catch(reportError));
  socket.onclose = () => {
    isBuilding = false;
    updateOverlay();
    recorder.browser.setTimeout(connect, RECONNECT_MS);
  };
}

function send(report) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(report));
  else if (unsent.length < LONGEST_QUEUE) unsent.push(report);
}

async function receive(message) {
  if (isLeaving) return;
  if (message.kind === "hold") {
    isBuilding = true;
  } else if (message.kind === "traceback") {
    traceback = message.text;
  } else if (message.kind === "recorded") {
    if (exception) advice = message.text;
    else showNotice(message.text);
  } else {
    if (message.version && message.version !== page.version) await update(message);
    if (isLeaving) return;
    isBuilding = false;
    state = message;
    if (state.style && state.style !== page.style) swapStylesheet(state.style);
  }
  updateOverlay();
}

async function update({ version, patch, reason }) {
  if (patch?.base !== page.version || page.replay) return restart(reason);
  if (exception || isResuming()) return restart("");
  const refusal = await patcher.apply(patch).catch((error) => `The patch failed: ${error.message}`);
  if (refusal) return restart(refusal);
  page.version = version;
}

function restart(reason, mayReplay = !("fresh" in page || new URLSearchParams(location.search).has("fresh"))) {
  if (isLeaving) return;
  isLeaving = recorder.holdsFrames = true;
  if (mayReplay && !page.replay) reloadAndReplay(recorder, reason);
  else location.reload();
}

/** The game stands still during a build, which gets the processor, and for as long as an error covers it. */
function updateFrames() {
  const wasHeld = recorder.holdsFrames;
  recorder.holdsFrames = isLeaving || isBuilding || (state.errors.length > 0 && isOverlayOpen());
  if (wasHeld && !recorder.holdsFrames) recorder.resumeFrames();
}

function updateOverlay() {
  if (state.missing) {
    showOverlay("No game here", ["The project has no game at this address."], "See the list of games", { link: "/" });
  } else if (state.errors.length) {
    showOverlay("The build failed", state.errors, "Save a fix and the game goes on.", { onClose: updateFrames });
  } else if (traceback) {
    showOverlay("The game stopped", [traceback], "Save a fix, or press F4 to start afresh.");
    showAdvice(advice);
  } else if (exception && socket.readyState === WebSocket.CLOSED) {
    const summary = `${exception.chain[0].name}: ${exception.chain[0].message}`;
    showOverlay("The game stopped", [summary], "Start gridbuild serve --watch again to see the traceback.");
  } else if (!exception) {
    hideOverlay();
  }
  updateFrames();
}

function swapStylesheet(style) {
  const urlOf = (path) => new URL(`/${path}`, location.href).href;
  const isCurrent = (link) => decodeURI(link.href) === decodeURI(urlOf(page.style));
  const old = [...document.querySelectorAll("link[rel=stylesheet]")].find(isCurrent);
  page.style = style;
  if (!old) return restart("");
  // The old one stays until the new one has loaded, so that the page is never bare.
  const fresh = old.cloneNode();
  fresh.href = urlOf(style);
  fresh.onload = fresh.onerror = () => old.remove();
  old.after(fresh);
}

function reportException(error) {
  if (exception) return;
  flushReprinted();
  exception = { kind: "exception", version: page.version, chain: errorChain(error) };
  driver.error = error;
  recorder.noteCrash(`${exception.chain[0].name}: ${exception.chain[0].message}`);
  if (socket.readyState === WebSocket.OPEN) sendException();
}

function sendException() {
  send(exception);
  if (!page.replay) sendRecording();
}

function sendRecording() {
  // In ASCII, a part never ends in half a character.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = recorder.text()?.replace(/[^\0-~]/g, escape) ?? "";
  for (let at = 0; at < text.length; at += LONGEST_PART) {
    send({ kind: "recording", part: text.slice(at, at + LONGEST_PART), isLast: at + LONGEST_PART >= text.length });
  }
}

function actOnKey(event) {
  if (![SAVE_KEY, AFRESH_KEY, REPLAY_KEY].includes(event.key) || event.repeat || event.altKey || event.ctrlKey) return;
  // The browser has uses of its own for them, and a replay must not press them again.
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.key === SAVE_KEY) sendRecording();
  else restart("", event.key === REPLAY_KEY);
}

function noteEntry(entry) {
  patcher.noteEntry(entry);
  if (isResuming() && !exception) reprinted ??= { lines: [], count: 0 };
}

function print(text) {
  if (!reprinted) return send({ kind: "print", text });
  reprinted.count++;
  if (reprinted.lines.push(text) > LINES_OF_A_REPLAY) reprinted.lines.shift();
}

function flushReprinted() {
  const { lines = [], count = 0 } = reprinted ?? {};
  reprinted = null;
  if (count > lines.length) print(`(the replay printed ${count - lines.length} lines before these)`);
  lines.forEach(print);
}

function startReplay() {
  if (!page.replay) return resume(recorder, flushReprinted);
  const { recording, until } = JSON.parse(page.replay);
  const replay = new Replay(recorder, recording);
  showNotice("Replaying");
  // Once the game's script has run.
  recorder.browser.setTimeout(async () => {
    const status = await replay.play({ until: until ?? Infinity, isPaced: true });
    const ending = status === "until" ? `The replay has stopped at ${until} s.` : "The replay is over.";
    const text = replay.drift ? `${ending} It drifted: ${replay.drift}` : ending;
    send({ kind: "print", text });
    showNotice(`${text}\nReload to see it again.`);
  });
  return replay;
}

// `print` writes to console.log, and three.js warns through the other two.
function forwardConsole() {
  for (const [method, label] of Object.entries({ log: "", warn: "console warning: ", error: "console error: " })) {
    const original = console[method];
    console[method] = (...values) => {
      original.apply(console, values);
      // An exception reaches the terminal as a traceback, and once is enough.
      if (values.length && values.every((value) => value instanceof Error)) return;
      print(label + values.map(describe).join(" ").slice(0, LONGEST_TEXT));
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
addEventListener("keydown", actOnKey, { capture: true });
const recorder = new Recorder(driver, startReplay);
const patcher = new Patcher(driver, restart);
addEventListener("gridbuild-start", () => (recorder.tape.onBegin = noteEntry), { once: true });
connect();
forwardConsole();
offerStats(driver);
// The engine reports errors from the moment its first line runs. This is for a script that never gets so far.
addEventListener("error", (event) => {
  if (event.error && event.filename.startsWith(location.origin)) reportException(event.error);
});
