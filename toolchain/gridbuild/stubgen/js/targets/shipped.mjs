// What the stubs that come with gridbuild have in common, and how other stubs refer to them.

import { Stub } from "../library.mjs";
import { isBuiltInFile, THREE_TYPES } from "../typescript.mjs";
import { THREE_CHOICES } from "./three_choices.mjs";

export const ADDONS = "gridbuild.three.addons";
export const ADDON_TYPES = `${THREE_TYPES}/examples/jsm`;

export const notice = (source) => `# Generated from ${source} by \`python -m gridbuild.stubgen\`. Do not edit.\n`;

/** The .py file beside a stub. */
export const underCPython = (summary) =>
  `"""${summary}"""\n\nfrom gridbuild.bridge.stubs import bindings\n\n__getattr__ = bindings(__name__)\n`;

/** Whether the types in a file belong to a module of gridbuild's. */
export function ownedBy(module) {
  if (module === "gridbuild.dom") return isBuiltInFile;
  const folder = module === "gridbuild.three" ? `${THREE_TYPES}/src/` : `${ADDON_TYPES}/${module.split(".")[3]}/`;
  return (file) => file.startsWith(folder);
}

/** `declared` has the classes of each module. */
export function existingStubs(declared) {
  return Object.entries(declared).map(([module, names]) => {
    const choices = module === "gridbuild.dom" ? {} : THREE_CHOICES;
    return new Stub({ module, choices, owns: ownedBy(module), declared: new Set(names) });
  });
}
