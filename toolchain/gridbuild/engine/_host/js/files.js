// Files: those of the site, downloaded with progress, and the player's own. This is JavaScript for its `await`.

import { NEW_VERSION, fetchAnew, isOutdated } from "./release.js";

async function download(url, progress) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const chunks = [];
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    loaded += part.value.length;
    if (total > 0) progress(loaded / total);
  }
  return new Blob(chunks).arrayBuffer();
}

// `lost` is for a file that does not arrive, and `failed` for an error in `loaded`.
export function fetch_bytes(url, loaded, progress, lost, failed) {
  download(url, progress).then(loaded, lost).catch(failed);
}

export function fetch_text(url, loaded, progress, lost, failed) {
  fetch_bytes(url, (bytes) => loaded(decode(bytes)), progress, lost, failed);
}

// After a file has not arrived: `retry()` if it is there now, else `give_up(text for the player, or null)`.
export async function diagnose(url, retry, give_up) {
  if (await fetchAnew(url)) retry();
  else give_up((await isOutdated(url)) ? NEW_VERSION : null);
}

function decode(bytes) {
  const [first, second, third, fourth] = new Uint8Array(bytes);
  let encoding = "UTF-8";
  if (first === 0xfe && second === 0xff) encoding = "UTF-16BE";
  // UTF-32's mark starts in the same way.
  if (first === 0xff && second === 0xfe && (third !== 0 || fourth !== 0)) encoding = "UTF-16LE";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`it is not ${encoding} text`);
  }
}

// The path under assets/ that a model means by `uri`, which is relative to the model and may be percent-encoded.
export function side_file(model, uri) {
  const decode = (escapes) => new URLSearchParams(`=${escapes}`).get("");
  return model.replace(/[^/\\]*$/, "") + uri.replace(/(%[\da-f]{2})+/gi, decode);
}

export function offer_file(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  // Safari reads the address only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Safari forgets a field that nothing refers to, even while its dialog is open.
let picker;

// Calls `chosen` with the file's text, or with null if it is too large or cannot be read.
export function choose_file(most_bytes, chosen) {
  picker = document.createElement("input");
  picker.type = "file";
  picker.onchange = ({ target: { files: [file] } }) => {
    if (file?.size > most_bytes) chosen(null);
    else file?.arrayBuffer().then(decode).then(chosen, () => chosen(null));
  };
  picker.click();
}
