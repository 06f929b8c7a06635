"""Lists the files that a built game was made from, to tell what to watch and which games a change concerns."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from gridbuild.site.records import BuiltGame

_CODE = (".py", ".pyi", ".js")


def inputs_of(built: BuiltGame, root: Path) -> frozenset[Path]:
    """Files and whole folders, which need not exist."""
    folders = [built.game.folder, root / "site_template"]
    paths = {*folders, *_links(folders), *built.sources, *_missing_modules(built, root)}
    for source in built.sources:
        # Any of these, once it is made, changes what an import means.
        paths.update(source.with_suffix(suffix) for suffix in _CODE)
        paths.add(source.with_name("__init__.py"))
    return frozenset(paths | {Path(os.path.realpath(path)) for path in paths})


def concerns(changed: Collection[Path], inputs: Collection[Path]) -> bool:
    """Whether a changed path is an input, lies in one, or is a folder that holds one."""
    if any(each in inputs for path in changed for each in (path, *path.parents)):
        return True
    folders = [path for path in changed if path.suffix != ".py" or not path.is_file()]
    parents = {path.parent for path in inputs} if folders else ()
    return not {above for folder in parents for above in (folder, *folder.parents)}.isdisjoint(folders)


def folders_to_watch(root: Path, inputs: Iterable[Path]) -> dict[Path, bool]:
    """Each folder, and whether those below it count too. The root tells when one of the others comes or goes."""
    folders = {root: False, root / "games": True, root / "site_template": True}
    for path in inputs:
        parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
        if parts and parts[0] not in ("node_modules", "dist") and not parts[0].startswith("."):
            folders[root / parts[0]] = True
        elif path.is_dir():
            folders.setdefault(path, True)
        else:
            folders.setdefault(path.parent, False)
    return folders


def _links(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        for parent, subfolders, files in os.walk(folder):
            yield from (Path(parent, name) for name in subfolders + files if os.path.islink(f"{parent}/{name}"))


def _missing_modules(built: BuiltGame, root: Path) -> Iterator[Path]:
    """Where a module might appear that would mend a failed import."""
    for diagnostic in built.diagnostics:
        words = set(re.findall(r"\w+", diagnostic.source))
        if "import" in words:
            for word in words - {"from", "import", "as", "games", "dist"}:
                for folder in (root, root / "games", diagnostic.path.parent):
                    yield from (folder / f"{word}{suffix}" for suffix in ("", *_CODE))
