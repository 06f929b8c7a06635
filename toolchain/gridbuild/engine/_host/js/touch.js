// A browser makes no click for a finger that has shared the screen with another, so a thumb on a movement button
// would make every other button of the HUD dead. This makes those clicks.

// For each finger that is down: where it began, and whether another has been down meanwhile.
const fingers = new Map();
let hasClicked = false;

function start({ pointerType, pointerId, isPrimary, target }) {
  if (pointerType !== "touch") return;
  if (isPrimary) fingers.clear();
  fingers.set(pointerId, { control: target.closest("#hud *") && (target.closest("a,button,label,summary") ?? target) });
  if (fingers.size > 1) for (const finger of fingers.values()) finger.isCrowded = true;
}

function end({ type, pointerId, clientX, clientY }) {
  const { control, isCrowded } = fingers.get(pointerId) ?? {};
  fingers.delete(pointerId);
  const lifted = type === "pointerup" && isCrowded && control && document.elementFromPoint(clientX, clientY);
  hasClicked = lifted && control.contains(lifted) && !control.disabled;
  if (hasClicked) lifted.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

// In case a browser does make its own.
function preventSecondClick(event) {
  if (hasClicked && event.cancelable) event.preventDefault();
}

export function click_for_every_finger() {
  addEventListener("pointerdown", start, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
  addEventListener("touchend", preventSecondClick);
}
