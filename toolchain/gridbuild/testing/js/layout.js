// Runs in the page: finds scrolling, and HUD panels that overlap or leave the viewport.

// Pixels by which boxes may cross, since layout rounds.
const SLACK = 1;
const REPLACED = "button, input, select, textarea, img, svg, canvas, video, progress, meter";

/** Pairs of a kind of fault and its description. The size is passed in because a phone zooms out of a wide page. */
export function layoutFaults(width, height) {
  finishAnimations();
  const hud = document.getElementById("hud") ?? document.body;
  const panels = [...hud.children].flatMap((child) => findPanels(child, hud, { width, height }));
  const faults = scrolling(width, height).map((detail) => ["page scrolls", detail]);
  for (const [index, panel] of panels.entries()) {
    const { left, top, right, bottom } = panel.box;
    const beyond = { left: -left, top: -top, right: right - width, bottom: bottom - height };
    const edges = Object.keys(beyond).filter((edge) => beyond[edge] > SLACK);
    if (edges.length) {
      faults.push(["panel leaves the viewport", `${describe(panel.element)} at the ${edges.join(" and the ")}`]);
    }
    for (const other of panels.slice(index + 1).filter((other) => overlap(panel, other))) {
      faults.push(["panels overlap", `${describe(panel.element)} and ${describe(other.element)}`]);
    }
  }
  return faults;
}

function scrolling(width, height) {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const wide = Math.max(scrollWidth, document.body.scrollWidth);
  const tall = Math.max(scrollHeight, document.body.scrollHeight);
  if (wide <= width + SLACK && tall <= height + SLACK) return [];
  return [`its content is ${wide}x${tall} pixels in a window of ${width}x${height}`];
}

/** The panels at or under an element. `layer` is the full-screen backdrop that they lie on, or the HUD itself. */
function findPanels(element, layer, screen) {
  const isMarked = element.hasAttribute("data-panel");
  const holdsMarked = element.querySelector("[data-panel]") !== null;
  const isDecoration = element.ariaHidden === "true" && !isMarked;
  if (element.dataset?.panel === "ignore" || (isDecoration && !holdsMarked)) return [];
  const within = (inner) => [...element.children].flatMap((child) => findPanels(child, inner, screen));
  if (!isShown(element)) return within(layer);

  const box = element.getBoundingClientRect();
  const isPainted = paintsItsBox(element);
  const fillsScreen = Math.abs(box.width - screen.width) <= SLACK && Math.abs(box.height - screen.height) <= SLACK;
  if (fillsScreen && (isPainted || isMarked)) return within(element);
  if (isMarked || (isPainted && !isDecoration)) return [{ element, layer, box }];
  if (!hasOwnText(element)) return within(layer);
  // A bare block of text may be far wider than its words.
  const words = new Range();
  words.selectNodeContents(element);
  const { left, right, top, bottom } = words.getBoundingClientRect();
  // Glyphs are taller than a tight line, and may then reach into the next one.
  return [{ element, layer, box: { left, right, top: Math.max(top, box.top), bottom: Math.min(bottom, box.bottom) } }];
}

function paintsItsBox(element) {
  const style = getComputedStyle(element);
  const isClear = /^rgba\(.*, 0\)$|\/ 0\)$/.test(style.backgroundColor) && style.backgroundImage === "none";
  const hasBorder = style.borderWidth.split(" ").some((width) => parseFloat(width) > 0);
  const scrolls = /auto|scroll/.test(style.overflow);
  return !isClear || hasBorder || scrolls || element.matches(REPLACED);
}

function hasOwnText(element) {
  return [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
}

function overlap(a, b) {
  const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
  const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
  return a.layer === b.layer && across > SLACK && down > SLACK;
}

export function isShown(element) {
  const { width, height } = element.getBoundingClientRect();
  // Text for screen readers alone is kept in a box of one pixel.
  return width > 1 && height > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** CSS animations run on the real clock, so they are sent to their end to make each run measure the same. */
export function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && animation.effect?.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

/** An element as it is written in hud.html. */
export function describe(element) {
  const name = ["data-hud", "data-action", "id", "class"].find((attribute) => element.getAttribute(attribute));
  const tag = `<${element.localName}${name ? ` ${name}="${element.getAttribute(name)}"` : ""}>`;
  return name ? tag : `${tag}${element.textContent.replace(/\s+/g, " ").trim().slice(0, 20)}`;
}
