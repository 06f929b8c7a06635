// What can be told of an element from its styles alone, with no layout.

const NEEDS_NO_TEXT = "button, input, select, textarea, img, svg, canvas, video, progress, meter, hr";

export const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);

export function takesPointer(element) {
  const values = lineOf(element).map((each) => getComputedStyle(each).pointerEvents);
  return values.find((value) => value && value !== "inherit") !== "none";
}

function isHiding(element) {
  const { display, opacity } = getComputedStyle(element);
  const isFolded = element.parentElement?.matches("details:not([open])") && element.localName !== "summary";
  return display === "none" || opacity === "0" || isFolded || element.matches("[hidden], dialog:not([open]), template");
}

const isOutOfFlow = (element) => /absolute|fixed/.test(getComputedStyle(element).position);

// Text for screen readers alone is kept in a box of one pixel.
function isSqueezed(element) {
  const { width, height } = getComputedStyle(element);
  if ([width, height].some((length) => /^[01](px)?$/.test(length))) return true;
  const hasOwnWidth = width || isOutOfFlow(element) || element.matches(NEEDS_NO_TEXT);
  return !hasOwnWidth && Boolean(element.parentElement) && isSqueezed(element.parentElement);
}

/** An element with nothing in it has no size, unless its style gives it one. */
function hasSize(element) {
  const style = getComputedStyle(element);
  const lengths = [style.height, style.minHeight, style.paddingTop, style.paddingBottom, style.aspectRatio];
  const isStretched = isOutOfFlow(element) && Boolean(style.inset || (style.top && style.bottom));
  const isSized = isStretched || lengths.some((length) => length && !/^(0(px)?|auto)$/.test(length));
  const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const fills = (child) => !isHiding(child) && !isOutOfFlow(child) && hasSize(child);
  return hasText || isSized || element.matches(NEEDS_NO_TEXT) || [...element.children].some(fills);
}

export function isShown(element) {
  const isHidden = lineOf(element).some(isHiding) || /hidden|collapse/.test(getComputedStyle(element).visibility);
  return !isHidden && !isSqueezed(element) && hasSize(element);
}
