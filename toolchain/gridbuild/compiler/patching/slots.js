// The running game's side of patching, in development builds alone. slots.py tells how a module uses it.

// By file: the slots by their keys, the cells by their names, and what each constant held once its module had started.
const modules = new Map();
// What a patch may import, by specifier.
const libraries = {};

function moduleAt(file) {
  if (!modules.has(file)) modules.set(file, { slots: new Map(), cells: null, contents: new Map() });
  return modules.get(file);
}

function slot(file, key) {
  const { slots } = moduleAt(file);
  if (!slots.has(key)) slots.set(key, { ran: false, code: null, suspended: 0, phases: 0, hasRunSince: false });
  return slots.get(key);
}

export const slotsOf = (file, keys) => keys.map((key) => slot(file, key));

export function offerCells(file, cells, constants) {
  const module = moduleAt(file);
  module.cells = new Map(Object.entries(cells));
  for (const name of constants) module.contents.set(name, contentsOf(cells[name][0]()));
}

export const offerLibraries = (namespaces) => Object.assign(libraries, namespaces);

/** The value and what its containers hold, in a flat list. Of any other object, the numbers in its fields. */
function contentsOf(value) {
  const found = [value];
  const seen = new Set();
  for (const each of found) {
    if (typeof each !== "object" || each === null || seen.has(each)) continue;
    seen.add(each);
    const isContainer = each instanceof Array || each instanceof Map || each instanceof Set;
    if (isContainer) each.forEach((item, key) => found.push(key, item));
    else for (const item of Object.values(each)) if (typeof item === "number") found.push(item);
  }
  return found;
}

/** Notes that whatever has run since the last sweep did so in this phase, which is a bit. */
function sweep(phase) {
  for (const { slots } of modules.values())
    for (const each of slots.values())
      if (each.ran) Object.assign(each, { ran: false, hasRunSince: true, phases: each.phases | phase });
}

/** Why the patch cannot be installed, or else nothing. `scripts` has the code for each of its modules. */
function install(patch, scripts) {
  for (const [file, name] of patch.constants) {
    const { cells, contents } = moduleAt(file);
    if (!cells) return `${name} had not been defined yet.`;
    const [then, now] = [contents.get(name), cells.has(name) && contentsOf(cells.get(name)[0]())];
    if (now && !(then?.length === now.length && now.every((item, at) => Object.is(item, then[at]))))
      return `The game had changed ${name}.`;
  }
  let lacking = "";
  const link = {
    slotsOf,
    library: (specifier, name) => {
      if (!(name in (libraries[specifier] ?? {}))) lacking = name;
      return libraries[specifier];
    },
    cell: (file, name) => {
      const { cells } = moduleAt(file);
      let value;
      if (!cells) lacking = name;
      else if (!cells.has(name)) cells.set(name, [() => value, (given) => (value = given)]);
      return cells?.get(name);
    },
  };
  for (const { file, retired } of patch.modules) for (const { key } of retired) moduleAt(file).slots.delete(key);
  const made = new Map(patch.modules.map(({ file }, at) => [file, scripts[at] ? scripts[at].default(link) : {}]));
  if (lacking) return `${lacking} had not been loaded.`;
  for (const [file, name] of patch.constants) moduleAt(file).contents.set(name, contentsOf(made.get(file)[name]()));
  for (const { file, changed } of patch.modules)
    for (const { key } of changed) slot(file, key).code = made.get(file)[key];
}

if (globalThis.__gridbuild__) globalThis.__gridbuild__.live = { slot, sweep, install };
