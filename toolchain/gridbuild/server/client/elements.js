// What the dev client's panels are made of.

const PRESSES = "keydown pointerdown mousedown touchstart click dblclick contextmenu wheel".split(" ");

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** What is done to a panel is not recorded, so the game must not hear of it. */
export function keepFromGame(panel) {
  for (const type of PRESSES) panel.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  return panel;
}
