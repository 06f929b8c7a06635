// Downloading with progress. This is JavaScript because reading a stream needs `await`.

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

export function fetch_bytes(url, loaded, progress, failed) {
  download(url, progress).then(loaded).catch(failed);
}

export function fetch_text(url, loaded, progress, failed) {
  fetch_bytes(url, (bytes) => loaded(decode(bytes)), progress, failed);
}

function decode(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text");
  }
}

// The path under assets/ that a model means by `uri`, which is relative to the model and may be percent-encoded.
export function side_file(model, uri) {
  const base = model.split("/").map(encodeURIComponent).join("/");
  const path = new URL(uri.replaceAll("#", "%23"), `http://assets/${base}`).pathname.slice(1);
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
