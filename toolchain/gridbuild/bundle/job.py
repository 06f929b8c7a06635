"""One run of esbuild, which bundles some programs.

Most of its time goes on reading three.js, which takes no knowledge of the programs. So a job can begin
on another core while they are still being compiled.
"""

import json
import os
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from gridbuild.bundle.companions import find_companions
from gridbuild.bundle.esbuild import TARGET
from gridbuild.bundle.esbuild_service import Built, Service
from gridbuild.bundle.faults import fault_of, import_faults
from gridbuild.bundle.libraries import library_arguments, three_file
from gridbuild.bundle.records import Mode, Script
from gridbuild.bundle.runtime_index import library_index, with_own_index
from gridbuild.bundle.tools import node_modules
from gridbuild.compiler.program import KEEP_NAMES_LABEL, RUNTIME_ENTRY, Compiled
from gridbuild.support.dataclass import dataclass
from gridbuild.support.package import PACKAGE

_AHEAD, _LIBRARY_INDEX, _OUTPUTS = "ahead.js", "runtime.js", "out"
# With `^` for the line break, a search would try every character.
_THREE_IMPORT = re.compile(r"\nimport .* from .(three(?:/[\w/.]+)?).;(?=\n)")
_REQUIRED_THREE = re.compile(r'__require\(("\./three-\w+\.js")\)')


@dataclass(frozen=True)
class Settings:
    """All that esbuild has to know when it starts."""

    mode: Mode
    root: Path | None
    # A JavaScript module to run ahead of the program, which is then a page's.
    first: Path | None
    # A source map takes a fifth of the bundler's time, and changes nothing in the code.
    mapped: bool
    switches: frozenset[str] = frozenset()
    # Each prefix, and the folder that it stands for.
    toolsets: tuple[tuple[str, Path], ...] = ()

    @property
    def is_for_pages(self) -> bool:
        """Whether the build of three.js that draws goes into each script."""
        return bool(self.first) and self.mode != "dev"


class Job:
    """Its scratch folder has an entry and a folder for each program, both named by a number."""

    def __init__(self, settings: Settings, size: int, service: Service) -> None:
        self.settings, self._service = settings, service
        self._scratch = tempfile.TemporaryDirectory(prefix="gridbuild-", ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name).resolve()
        self._tools = node_modules().resolve()
        self._entries = dict.fromkeys((f"{number}.js" for number in range(size)), "")
        ahead = _imports(["three"] if settings.is_for_pages else [])
        # The empty package.json hides any that lies above the scratch folder.
        _write(self._folder, {**self._entries, _AHEAD: ahead, _LIBRARY_INDEX: library_index(), "package.json": "{}"})
        service.begin([_AHEAD], [*self._entries], self._arguments(), self._folder)

    def give(self, programs: Sequence[Compiled]) -> None:
        staged = {f"{number}.js": self._stage(str(number), compiled) for number, compiled in enumerate(programs)}
        self._service.supply(self._entries | staged)

    def fill(self, scripts: Sequence[Script]) -> bool:
        """Waits for the result. One fault stops the whole job: if it is not clear whose that is, this returns False."""
        built = self._service.result()
        if not built.files and len(scripts) > 1:
            return False
        for number, script in enumerate(scripts):
            if built.files:
                self._fill(script, built, str(number))
                told = [message for message in built.messages if message.path in script.sources]
            else:
                told = [message for message in built.messages if message.is_error]
                script.sources |= {message.path for message in built.messages if self._is_users(message.path)}
            script.diagnostics += [fault_of(message, script, self._folder, self._is_users) for message in told]
        return True

    def close(self) -> None:
        self._service.close()
        self._scratch.cleanup()

    def _stage(self, home: str, compiled: Compiled) -> str:
        """Writes the program's modules, and returns the text of its entry."""
        (folder := self._folder / home).mkdir()
        _write(folder, compiled.modules if self.settings.mode == "dev" else with_own_index(compiled.modules))
        entry, modules = f"./{home}/{compiled.entry}", compiled.modules.values()
        if not self.settings.first:
            return f"export * from {_quoted(entry)};\n"
        # three.js draws random ids as it loads, more or fewer by what is shaken out. So it goes before any seed.
        three = dict.fromkeys(name for text in modules for name in _THREE_IMPORT.findall("\n" + text))
        preludes = [one.path for one in compiled.preludes if one.serves(modules)]
        # Without a head start, esbuild would not begin the larger of three.js's two files until it had read the other.
        core = [three_file("three/build/three.core.js")] if three and self.settings.is_for_pages else []
        return _imports([*core, *three, *preludes, self.settings.first, entry])

    def _arguments(self) -> list[str]:
        settings, is_dev = self.settings, self.settings.mode == "dev"
        runtime = RUNTIME_ENTRY if is_dev else self._folder / _LIBRARY_INDEX
        return [
            "--bundle",
            "--format=esm",
            TARGET,
            f"--outdir={_OUTPUTS}",
            *(["--sourcemap=external", f"--sources-content={str(is_dev).lower()}"] if settings.mapped else []),
            "--legal-comments=eof",
            "--tsconfig-raw={}",
            *library_arguments(settings.switches, external=is_dev, draws=bool(settings.first), runtime=runtime),
            *(f"--alias:{prefix}={folder}" for prefix, folder in settings.toolsets),
            *(["--minify"] if settings.mode == "publish" else []),
            *([f"--drop-labels={KEEP_NAMES_LABEL}", "--log-override:direct-eval=silent"] if is_dev else []),
        ]

    def _fill(self, script: Script, built: Built, home: str) -> None:
        script.code = self._finished(built.files[f"{home}.js"].decode(), home)
        if self.settings.mapped:
            self._fill_map(script, built.files[f"{home}.js.map"], home)
        inputs, shares = built.metafile["inputs"], built.metafile["outputs"][f"{_OUTPUTS}/{home}.js"]["inputs"]
        script.contents = [name.rpartition("/")[2] for name, share in shares.items() if share["bytesInOutput"]]
        reached = _reached(f"{home}.js", inputs)
        files = (os.path.normpath(os.path.join(self._folder, name)) for name in reached if name in inputs)
        script.sources |= set(map(Path, filter(self._is_users, files)))
        script.diagnostics += import_faults(reached, script)

    def _finished(self, code: str, home: str) -> str:
        # esbuild heads each module with its path. The folder's number depends on what else is being built, and
        # an open page reloads for any change of its script.
        if self.settings.mode != "publish":
            headings = {f"// {home}/{name}\n": f"// {name}\n" for name in os.listdir(self._folder / home)}
            code = re.sub(rf"// {home}/.+\n", lambda found: headings.get(found[0], found[0]), code)
        # A CommonJS package asks for the prebundled three.js with `require`, which a page has not.
        if required := _REQUIRED_THREE.search(code):
            code = code.replace(required[0], "$requiredThree".ljust(len(required[0])))
            code += f"import * as $requiredThree from {required[1]};\n"
        return code

    def _fill_map(self, script: Script, written: bytes, home: str) -> None:
        script.companions = find_companions(script.code, written, self._mapped_path)
        # The rest of the map is long, and stays as it is.
        head, key, rest = written.decode().partition('"sources": ')
        sources, end = json.JSONDecoder().raw_decode(rest)
        names = [self._source_name(source, home) for source in sources]
        # A browser's debugger steps over these.
        ours = [at for at, name in enumerate(names) if name.startswith(("gridbuild/", "three/"))]
        script.source_map = f'{head}"ignoreList": {ours}, {key}{json.dumps(names)}{rest[end:]}'

    def _source_name(self, source: str, home: str) -> str:
        """A name for a source map that holds no path of this machine."""
        path = self._mapped_path(source)
        fetched = [(folder, "gridbuild/") for _, folder in self.settings.toolsets]
        known = [(self._folder / home, ""), (PACKAGE, "gridbuild/"), (self._tools, ""), *fetched]
        for base, prefix in (*known, (self.settings.root, "")):
            if base and _is_within(path, base):
                return prefix + "/".join(path.parts[len(base.parts) :])
        return path.name

    def _mapped_path(self, source: str) -> Path:
        # On Windows, a file on another drive has no relative path and is named by a URL.
        name = unquote(source.removeprefix("file:///" if os.name == "nt" else "file://"))
        return Path(os.path.normpath(self._folder / _OUTPUTS / name))

    def _is_users(self, path: Path | str) -> bool:
        ours = (self._folder, PACKAGE, self._tools, *(folder for _, folder in self.settings.toolsets))
        return not any(_is_within(path, base) for base in ours)


def _is_within(path: Path | str, folder: Path) -> bool:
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


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())


def _imports(modules: Iterable[object]) -> str:
    return "".join(f"import {_quoted(str(module))};\n" for module in modules)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
