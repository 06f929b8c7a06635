"""Puts what the bundler finds wrong in terms of the user's own files."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from gridbuild.bundle.esbuild import Message
from gridbuild.bundle.packages import package_of, project_of
from gridbuild.bundle.records import Script
from gridbuild.support.diagnostics import Diagnostic
from gridbuild.support.textfiles import TextFile

_WEB = re.compile(r"(https?:)?//")


def fault_of(message: Message, script: Script, folder: Path, is_users: Callable[[Path], bool]) -> Diagnostic:
    """`folder` is where esbuild ran."""
    if is_users(message.path):
        file = _read(message.path)
        fault = file.fault(message.text, _hint(message), line=message.line, column=message.column_in(file.text))
        return fault if message.is_error else replace(fault, severity="warning")
    if missing := re.match(r'No matching export in "(.+)" for import "(.+)"', message.text):
        module, name = Path(os.path.normpath(folder / missing[1])), missing[2]
        if is_users(module):
            script.sources.add(module)
            hint = f"write `export` before {name} in {module.name}, or remove {name} from the stub"
            stub = _read(module.with_suffix(".pyi"))
            found = re.search(rf"(?m)^(?:def |class )?({re.escape(name)})\b", stub.text)
            words = f"{module.name} does not export {name}"
            return stub.fault_at(found.start(1) if found else 0, len(name), words, hint)
    line = _read(message.path).fault("", "", line=message.line).source.strip()
    words = f"the compiler wrote JavaScript that cannot be bundled: {message.text} ({message.path.name}: {line})"
    hint = "this is a fault in gridbuild, not in your code; please report it"
    return Diagnostic(min(script.sources, default=message.path), 1, 1, words, hint)


def import_faults(imported: Iterable[str], script: Script) -> list[Diagnostic]:
    """Imports that esbuild takes, and that would not work in a game's page."""
    faults = [_web_import_fault(name, script) for name in sorted(imported) if _WEB.match(name)]
    return faults + [_stylesheet_fault(path) for path in script.sources if path.suffix == ".css"]


def _web_import_fault(address: str, script: Script) -> Diagnostic:
    words = f"JavaScript that this program uses imports {address}, and a game's page runs no script from another site"
    hint = "do without the add-on or package that imports it, or get that library with `gridbuild add`"
    first = min(script.sources, key=lambda path: (path.name != "main.py", path))
    return Diagnostic(first, 1, 1, words, hint, severity="warning")


def _stylesheet_fault(path: Path) -> Diagnostic:
    return Diagnostic(path, 1, 1, "JavaScript cannot import a stylesheet here", "use @import in the game's hud.css")


def _hint(message: Message) -> str:
    missing = re.match(r'Could not resolve "([^./][^"]*)"', message.text)
    if not missing:
        return "mend this line of JavaScript"
    package = package_of(missing[1])
    if project_of([message.path]):
        return f"run `gridbuild add {package}` to install it, or `gridbuild add` to drop its bindings"
    return f"if it is a package for the browser, run `npm install {package}` in the project's folder"


def _read(path: Path) -> TextFile:
    return TextFile(path, path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else "")
