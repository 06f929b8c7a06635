// JavaScript's names as Python's.

const KEYWORDS = new Set(
  (
    "False None True and as assert async await break class continue def del elif else except finally for from " +
    "global if import in is lambda nonlocal not or pass raise return self try while with yield"
  ).split(" "),
);

/** What annotations are written with, by the module that has it. */
export const VOCABULARY = {
  builtins: "bool dict float int list object property staticmethod str tuple".split(" "),
  collections: ["abc"],
  "collections.abc": ["Callable", "Iterator", "Sequence"],
  typing: "Any ClassVar Final Generic Literal Protocol Self TypeAlias overload type_check_only".split(" "),
  typing_extensions: ["TypeVar"],
};

const RESERVED = new Set([...Object.values(VOCABULARY).flat(), "builtins", "dom", "three"]);

export const isNameable = (name) => /^[A-Za-z]\w*$/.test(name);

export const pythonName = (name) => (KEYWORDS.has(name) ? `${name}_` : name);

/** The reverse, as the compiler has it. It knows nothing of `self`. */
export const javascriptName = (name) =>
  KEYWORDS.has(name.slice(0, -1)) && name !== "self_" ? name.replace(/_$/, "") : name;

/** At the top of a stub, a name must not hide one that annotations need. */
export const topLevelName = (name) => (RESERVED.has(name) ? `${name}_` : pythonName(name));

export const capitalized = (name) => name[0].toUpperCase() + name.slice(1);

/** In a class that has a member `list`, that name no longer means the type. `spell` gives another way to write it. */
export function unshadowed(lines, spell) {
  const members = new Set(lines.map((line) => /^(?:def )?(\w+)[:(]/.exec(line)?.[1]));
  const inType = /"(?:\\.|[^"\\])*"|(?<=^@|: |> |\| |\[|, )\w+\b(?!:|\.setter)/g;
  return lines.map((line) => line.replace(inType, (word) => (members.has(word) ? spell(word) : word)));
}
