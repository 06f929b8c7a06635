// Finds the HUD's elements by the names that a test gives, and reads them.

export function textOf(element) {
  return element.textContent.replace(/\s+/g, " ").trim();
}

/** The elements that go by a name: as their `data-hud`, their `data-action`, or else the text on a button. */
export function hudElements(name) {
  const all = [...document.querySelectorAll("[data-hud], [data-action]")];
  const named = all.filter((element) => element.dataset.hud === name);
  const found = [...named, ...all.filter((element) => element.dataset.action === name)];
  if (found.length) return found;
  const buttons = [...document.querySelectorAll("button")];
  const labelled = buttons.filter((button) => textOf(button) === name);
  if (labelled.length) return labelled;
  const names = all.flatMap(({ dataset }) => [dataset.hud, dataset.action]);
  const known = new Set([...names, ...buttons.map(textOf)].filter(Boolean));
  throw new Error(`the HUD has no element named '${name}'; it has: ${[...known].join(", ") || "none"}`);
}

/** What a `HudRows` shows, in the form that its `show` takes. */
export function rowsOf(name) {
  const template = hudElement(name).querySelector("template");
  if (!template) throw new Error(`'${name}' has no <template>, and so no rows`);
  const fieldsOf = (row) => [row, ...row.querySelectorAll("[data-field]")].filter((field) => field.dataset.field);
  const entry = (field) => [field.dataset.field, field.matches("img") ? field.getAttribute("src") : textOf(field)];
  const rows = [...template.parentElement.children].map(fieldsOf).filter((fields) => fields.length);
  return rows.map((fields) => Object.fromEntries(fields.map(entry)));
}

export function stickRadius(name) {
  if (!hudElement(name).matches("[data-stick]")) throw new Error(`'${name}' has no data-stick, and so is no stick`);
  const { width, height } = hudElement(name).getBoundingClientRect();
  return Math.min(width, height) / 2;
}

export function hudElement(name) {
  return hudElements(name)[0];
}
