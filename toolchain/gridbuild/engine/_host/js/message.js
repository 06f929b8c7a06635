// The panel that covers a game which cannot go on. It carries its own styles, since the page's may not have arrived.

const PANEL_STYLE =
  "position:fixed;inset:0;z-index:1000;display:grid;place-content:center;justify-items:center;padding:24px;" +
  "background:#070b16f2;color:#fff;font:18px/1.4 system-ui,sans-serif;text-align:center";
const BUTTON_STYLE =
  "padding:12px 32px;border:0;border-radius:99px;background:#fff;color:#070b16;font:inherit;font-weight:600;" +
  "cursor:pointer";

export function hideMessage() {
  document.getElementById("gridbuild-message")?.remove();
}

export function showMessage(text, reload = () => location.reload()) {
  hideMessage();
  const panel = document.createElement("div");
  const sentence = document.createElement("p");
  const button = document.createElement("button");
  panel.id = "gridbuild-message";
  panel.setAttribute("role", "alert");
  panel.style.cssText = PANEL_STYLE;
  sentence.textContent = text;
  button.textContent = "Reload";
  button.style.cssText = BUTTON_STYLE;
  button.onclick = reload;
  panel.append(sentence, button);
  document.body.append(panel);
  document.exitPointerLock?.();
}
