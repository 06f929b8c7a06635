"""Compiles programs, and bundles each with the runtime and three.js into one ES module.

Program(games/snake/main.py)    ->    Script(code, source map, diagnostics, the files that were read)
"""

import json
import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from gridbuild.bundle.companions import Companion, find_companions, has_companions
from gridbuild.bundle.esbuild import TARGET, Chore, Message, run_esbuild
from gridbuild.bundle.libraries import library_arguments, three_file
from gridbuild.bundle.packages import outdated_bindings, package_of, project_of, restore
from gridbuild.bundle.runtime_index import library_index, with_own_index
from gridbuild.bundle.tools import node_modules
from gridbuild.bundle.toolset_imports import fetched_toolsets, imported_packages
from gridbuild.compiler.program import KEEP_NAMES_LABEL, RUNTIME_ENTRY, Compiled, Program, Reference
from gridbuild.support.dataclass import dataclass
from gridbuild.support.diagnostics import Diagnostic, has_errors
from gridbuild.support.package import PACKAGE
from gridbuild.support.storage import user_cache
from gridbuild.support.textfiles import TextFile

# "readable" is "publish" without minifying. "dev" also leaves three.js and the runtime out, to be loaded prebundled,
# and keeps Python's names and `breakpoint()` for the browser's debugger.
Mode = Literal["publish", "readable", "dev"]

_ENTRY, _OUTPUT = "gridbuild-entry.js", "gridbuild-bundle"
# By its suffix a module, whatever a package.json above the scratch folder says.
_LIBRARY_INDEX = "runtime.mjs"
_THREE_IMPORT = re.compile(r"^import .* from .(three(?:/[\w/.]+)?).;$", re.MULTILINE)
_REQUIRED_THREE = re.compile(r'__require\(("\./three-\w+\.js")\)')
_WEB = re.compile(r"(https?:)?//")
# One run reads three.js once for all its programs, but holds all their output in memory.
_PROGRAMS_PER_RUN = 12


@dataclass
class Script:
    """With an error among the diagnostics, `code` is not to be used."""

    code: str = ""
    # Empty if it was not asked for.
    source_map: str = ""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    # Every file of the user's that was read, Python and JavaScript.
    sources: set[Path] = field(default_factory=set)
    # What the library brings in from toolsets, as `@gridbuild/bvh/three-mesh-bvh`.
    packages: list[str] = field(default_factory=list)
    companions: list[Companion] = field(default_factory=list)
    # The files that have code in it, by name alone: `gridbuild.kit._controls.menu.js`, `DRACOLoader.js`.
    contents: list[str] = field(default_factory=list)

    def holds(self, module: str) -> bool:
        """Whether any code of this Python module has outlasted tree-shaking."""
        return f"{module}.js" in self.contents


def compile_and_bundle(
    programs: Sequence[Program],
    mode: Mode,
    *,
    first: Path | None = None,
    mapped: bool = True,
    meanwhile: Chore | None = None,
) -> list[Script]:
    """The programs share one root. `first` is a JavaScript module to run ahead of each.

    A source map takes a fifth of the bundler's time, and changes nothing in the code.
    """
    if not programs:
        return []
    # Loading the compiler takes longer than all the rest of a build that does not need it.
    from gridbuild.compiler.pipeline import compile_programs

    programs = [replace(program, debug=mode == "dev") for program in programs]
    compiled = compile_programs(programs, user_cache() / "compiler")
    compiled = [replace(one, preludes=program.preludes) for one, program in zip(compiled, programs, strict=True)]
    return bundle(compiled, mode, programs[0].root, first=first, mapped=mapped, meanwhile=meanwhile)


def bundle_worker(path: Path, root: Path) -> Script:
    """A file of JavaScript that runs by itself, with all that it imports."""
    worker = Compiled("worker.js", {"worker.js": f"import {_quoted(str(path))};"}, sources={path})
    return bundle([worker], "publish", root, mapped=False)[0]


def bundle(
    compiled: Sequence[Compiled],
    mode: Mode,
    root: Path | None = None,
    *,
    first: Path | None = None,
    mapped: bool = True,
    meanwhile: Chore | None = None,
) -> list[Script]:
    scripts = [Script("", "", list(one.diagnostics), list(one.references), set(one.sources)) for one in compiled]
    if all(has_errors(one.diagnostics) for one in compiled):
        return scripts
    for one, script in zip(compiled, scripts, strict=True):
        script.packages = imported_packages(one.modules.values())
        if project := project_of(one.sources):
            restore(project)
            script.diagnostics += outdated_bindings(project)
    toolsets = fetched_toolsets(package for script in scripts for package in script.packages)
    # Companions are found by the map, and most come with a prelude.
    mapped = mapped or any(each.serves(one.modules.values()) for one in compiled for each in one.preludes)
    with tempfile.TemporaryDirectory(prefix="gridbuild-") as name:
        folder = Path(name).resolve()
        if mode != "dev":
            (folder / _LIBRARY_INDEX).write_text(library_index(), encoding="utf-8")
        for switches in {one.switches for one in compiled}:
            run = _Run(folder, mode, switches, root, node_modules().resolve(), toolsets, mapped, bool(first))
            jobs = [
                (run.stage(number, one, first), script)
                for number, (one, script) in enumerate(zip(compiled, scripts, strict=True))
                if one.switches == switches and not has_errors(one.diagnostics)
            ]
            for start in range(0, len(jobs), _PROGRAMS_PER_RUN):
                run.bundle(jobs[start : start + _PROGRAMS_PER_RUN], meanwhile)
    return scripts


@dataclass(frozen=True)
class _Run:
    """A scratch folder with one numbered folder for each program."""

    folder: Path
    mode: Mode
    switches: frozenset[str]
    root: Path | None
    tools: Path
    toolsets: dict[str, Path]
    mapped: bool
    has_page: bool

    def stage(self, number: int, compiled: Compiled, first: Path | None) -> str:
        entry = f"export * from {_quoted('./' + compiled.entry)};\n"
        if first:
            # three.js draws random ids as it loads, more or fewer by what is shaken out. So it goes before any seed.
            three = dict.fromkeys(name for text in compiled.modules.values() for name in _THREE_IMPORT.findall(text))
            preludes = [str(one.path) for one in compiled.preludes if one.serves(compiled.modules.values())]
            # esbuild would not start on the larger of three.js's two files until it had read the other.
            core = [str(three_file("three/build/three.core.js"))] if three and self.mode != "dev" else []
            ahead = (*core, *three, *preludes, str(first))
            entry = "".join(f"import {_quoted(name)};\n" for name in (*ahead, f"./{compiled.entry}"))
        home = self.folder / str(number)
        home.mkdir()
        modules = compiled.modules if self.mode == "dev" else with_own_index(compiled.modules)
        # The empty package.json hides any that lies above the scratch folder.
        for name, text in (modules | {_ENTRY: entry, "package.json": "{}"}).items():
            (home / name).write_bytes(text.encode())
        return home.name

    def bundle(self, jobs: Sequence[tuple[str, Script]], meanwhile: Chore | None = None) -> None:
        entries = [f"{home}/{_OUTPUT}=./{home}/{_ENTRY}" for home, _ in jobs]
        outcome = run_esbuild([*entries, *self._arguments()], folder=self.folder, meanwhile=meanwhile)
        if outcome.ok:
            meta = json.loads((self.folder / "meta.json").read_bytes())
            inputs = meta["inputs"]
            for home, script in jobs:
                self._collect(self.folder / home, script)
                if not self.mapped and has_companions(script.code):
                    replace(self, mapped=True).bundle([(home, script)])
                    continue
                shares = meta["outputs"][f"{home}/{_OUTPUT}.js"]["inputs"]
                script.contents = [name.rpartition("/")[2] for name, share in shares.items() if share["bytesInOutput"]]
                reached = _reached(f"{home}/{_ENTRY}", inputs)
                files = (Path(os.path.normpath(self.folder / name)) for name in reached if name in inputs)
                script.diagnostics += [_web_import_fault(name, script) for name in sorted(reached) if _WEB.match(name)]
                script.sources |= set(filter(self._is_users, files))
                script.diagnostics += [_stylesheet_fault(path) for path in script.sources if path.suffix == ".css"]
                mine = [message for message in outcome.messages if message.path in script.sources]
                script.diagnostics += [self._diagnostic(message, script) for message in mine]
        elif len(jobs) > 1:
            # One fault stops the whole run, so find out whose it is.
            for job in jobs:
                self.bundle([job])
        else:
            script = jobs[0][1]
            script.diagnostics += [
                self._diagnostic(message, script) for message in outcome.messages if message.is_error
            ]
            script.sources |= {message.path for message in outcome.messages if self._is_users(message.path)}

    def _arguments(self) -> list[str]:
        runtime = RUNTIME_ENTRY if self.mode == "dev" else self.folder / _LIBRARY_INDEX
        return [
            "--bundle",
            "--format=esm",
            TARGET,
            "--outdir=.",
            "--metafile=meta.json",
            *(["--sourcemap=external", f"--sources-content={str(self.mode == 'dev').lower()}"] if self.mapped else []),
            "--legal-comments=eof",
            "--tsconfig-raw={}",
            *library_arguments(self.switches, external=self.mode == "dev", draws=self.has_page, runtime=runtime),
            *(f"--alias:{prefix}={folder}" for prefix, folder in self.toolsets.items()),
            *(["--minify"] if self.mode == "publish" else []),
            *([f"--drop-labels={KEEP_NAMES_LABEL}", "--log-override:direct-eval=silent"] if self.mode == "dev" else []),
        ]

    def _collect(self, home: Path, script: Script) -> None:
        script.code = (home / f"{_OUTPUT}.js").read_bytes().decode()
        # esbuild heads each module with its path. The folder's number depends on what else is being built, and
        # an open page reloads for any change of its script.
        if self.mode != "publish":
            headings = {f"// {home.name}/{each.name}\n": f"// {each.name}\n" for each in home.glob("*.js")}
            script.code = re.sub(rf"// {home.name}/.+\n", lambda found: headings.get(found[0], found[0]), script.code)
        # A CommonJS package asks for the prebundled three.js with `require`, which a page has not.
        if required := _REQUIRED_THREE.search(script.code):
            script.code = script.code.replace(required[0], "$requiredThree".ljust(len(required[0])))
            script.code += f"import * as $requiredThree from {required[1]};\n"
        if self.mapped:
            self._collect_map(home, script)

    def _collect_map(self, home: Path, script: Script) -> None:
        written = (home / f"{_OUTPUT}.js.map").read_bytes()
        script.companions = find_companions(script.code, written, lambda source: _source_path(home, source))
        # The rest of the map is long, and stays as it is.
        head, key, rest = written.decode().partition('"sources": ')
        sources, end = json.JSONDecoder().raw_decode(rest)
        names = [self._source_name(home, source) for source in sources]
        # A browser's debugger steps over these.
        ours = [at for at, name in enumerate(names) if name.startswith(("gridbuild/", "three/"))]
        script.source_map = f'{head}"ignoreList": {ours}, {key}{json.dumps(names)}{rest[end:]}'

    def _source_name(self, home: Path, source: str) -> str:
        """A name for a source map that holds no path of this machine."""
        path = _source_path(home, source)
        fetched = [(folder, "gridbuild/") for folder in self.toolsets.values()]
        for base, prefix in ((home, ""), (PACKAGE, "gridbuild/"), (self.tools, ""), *fetched, (self.root, "")):
            if base and _is_within(path, base):
                return prefix + "/".join(path.parts[len(base.parts) :])
        return path.name

    def _is_users(self, path: Path) -> bool:
        return not any(_is_within(path, base) for base in (self.folder, PACKAGE, self.tools, *self.toolsets.values()))

    def _diagnostic(self, message: Message, script: Script) -> Diagnostic:
        if self._is_users(message.path):
            file = _read(message.path)
            fault = file.fault(message.text, _hint(message), line=message.line, column=message.column_in(file.text))
            return fault if message.is_error else replace(fault, severity="warning")
        if missing := re.match(r'No matching export in "(.+)" for import "(.+)"', message.text):
            module, name = Path(os.path.normpath(self.folder / missing[1])), missing[2]
            if self._is_users(module):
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


def _is_within(path: Path, folder: Path) -> bool:
    """`is_relative_to` is slow for a question that is asked of every file in a bundle."""
    return os.path.normcase(f"{path}{os.sep}").startswith(os.path.normcase(str(folder).rstrip(os.sep) + os.sep))


def _reached(entry: str, inputs: dict[str, dict[str, list[dict[str, str]]]]) -> set[str]:
    """All that the entry imports, directly or not, whether or not it is in the bundle."""
    reached, pending = set(), [entry]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += [imported["path"] for imported in inputs.get(name, {}).get("imports", ())]
    return reached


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


def _source_path(home: Path, source: str) -> Path:
    # On Windows, a file on another drive has no relative path and is named by a URL.
    return Path(os.path.normpath(home / unquote(source.removeprefix("file:///" if os.name == "nt" else "file://"))))


def _read(path: Path) -> TextFile:
    return TextFile(path, path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else "")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
