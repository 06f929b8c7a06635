"""Gives a program an index of only the runtime's modules that it uses, so that the bundler need not read the rest.

import { intMod as $intMod } from "gridbuild-runtime";    ->    import { intMod as $intMod } from "./$runtime.js";
                                                                export * from "/.../runtime/numbers/integers.js";
"""

import functools
import json
import re
from collections.abc import Mapping

from gridbuild.compiler.program import RUNTIME_ENTRY, RUNTIME_SPECIFIER
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import Memo, toolchain_version

_INDEX = "$runtime.js"
# With `^` for the line break, a search would try every character.
_IMPORT = re.compile(rf'\nimport \{{ (.+) \}} from "{RUNTIME_SPECIFIER}";(?=\n)')
_EXPORT = re.compile(r"\nexport (?:function\*?|class|const|let) ([\w$]+)")


def with_own_index(modules: Mapping[str, str]) -> dict[str, str]:
    """By file name. An import of a name that is not known here goes to the runtime's own index."""
    homes, used = _homes(), set[str]()

    def redirect(found: re.Match[str]) -> str:
        names = [each.partition(" ")[0] for each in found[1].split(", ")]
        if not all(name in homes for name in names):
            return found[0].replace(f'"{RUNTIME_SPECIFIER}"', json.dumps(str(RUNTIME_ENTRY)))
        used.update(homes[name] for name in names)
        return f'\nimport {{ {found[1]} }} from "./{_INDEX}";'

    redirected = {file: _IMPORT.sub(redirect, "\n" + text)[1:] for file, text in modules.items()}
    return redirected | {_INDEX: _index(used)}


@functools.cache
def library_index() -> str:
    """For the JavaScript of the standard modules, which is read where it lies and so cannot be redirected."""
    texts = (path.read_text(encoding="utf-8") for path in (PACKAGE / "compiler/stdlib").glob("*/*.js"))
    return _index({_homes()[name] for text in texts for names in _IMPORT.findall(text) for name in names.split(", ")})


def _index(used: set[str]) -> str:
    return "".join(f"export * from {json.dumps(path)};\n" for path in dict.fromkeys(_homes().values()) if path in used)


@functools.cache
def _homes() -> dict[str, str]:
    """The file of each name, in the order of the runtime's index."""
    memo, homes = Memo(str(RUNTIME_ENTRY), toolchain_version()), dict[str, str]()
    if known := memo.recall():
        return dict(json.loads(known))
    for name in re.findall(r'(?m)^export \* from "\./(.+)";', RUNTIME_ENTRY.read_text(encoding="utf-8")):
        with open(path := f"{RUNTIME_ENTRY.parent}/{name}", encoding="utf-8") as file:
            homes |= dict.fromkeys(_EXPORT.findall("\n" + file.read()), path)
    memo.keep(json.dumps(homes).encode())
    return homes
