// A line of news at the foot of the page, which leaves the game running. What it is given stays text.

let notice = null;

export function showNotice(text) {
  notice?.remove();
  notice = Object.assign(document.createElement("aside"), { id: "gridbuild-notice", role: "status" });
  const close = Object.assign(document.createElement("button"), {
    textContent: "Close",
    onclick: () => notice.remove(),
  });
  notice.append(Object.assign(document.createElement("p"), { textContent: text }), close);
  document.body.append(notice);
}
