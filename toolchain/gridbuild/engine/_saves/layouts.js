// The browser's side of a save's layout, which the compiler writes: see compiler/lower/interop/save_layouts.py.

// Only a Save that is made indirectly, as through functools.partial, comes without a layout.
export function layout_of() {
  return ["json"];
}

// `properties` says where each field is kept, and `parameters` names the constructor's.
export function record_layout(made, fields, properties, parameters) {
  const names = fields.map(([name]) => name);
  const fits = (value) => value?.constructor === made;
  const read = (record) => properties.map((property) => record[property]);

  function make(saved) {
    // An undefined argument takes its default.
    const record = new made(...parameters.map((name) => saved.get(name)));
    // What was saved wins over what __post_init__ has just worked out.
    for (const [name, value] of saved) record[properties[names.indexOf(name)]] = value;
    return record;
  }

  return ["record", fields, fits, read, make];
}
