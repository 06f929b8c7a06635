// Runs ahead of a game that is published with `recordings = true`. After a crash it offers the recording as a file.

import { showMessage } from "../../engine/_host/js/message.js";
import { STOPPED } from "../../engine/_host/js/page.js";
import { Recorder } from "./recorder.js";
import { gameId } from "./saves.js";

async function offer(recorder, error) {
  recorder.noteCrash(`${error?.name}: ${error?.message}`);
  if (!error?._for_player) showMessage(STOPPED);
  const panel = document.getElementById("gridbuild-message");
  // Safari before 16.4 cannot compress, and plain JSON is a recording too.
  const plain = new Blob([recorder.text()]);
  const Compressor = globalThis.CompressionStream;
  const file = Compressor ? await new Response(plain.stream().pipeThrough(new Compressor("gzip"))).blob() : plain;
  const [link, note] = ["a", "p"].map((tag) => panel.appendChild(document.createElement(tag)));
  link.textContent = "Save a recording";
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = `${gameId()}-crash.json${Compressor ? ".gz" : ""}`;
  link.style.cssText = "margin-top:24px;color:inherit";
  note.textContent =
    "It holds what you pressed and typed in this game, and its saves. With it, the game's maker can find the fault. Nothing is sent anywhere.";
  note.style.cssText = "max-width:26em;font-size:14px;opacity:.75";
}

// A test or the dev server has a recorder already.
if (!globalThis.__gridbuild__) {
  const recorder = new Recorder((globalThis.__gridbuild__ = { onError: (error) => offer(recorder, error) }));
}
