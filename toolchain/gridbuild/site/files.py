"""Finds the file that a page or a setting names, the same way on every system and never outside the project."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote

from gridbuild.project.game import portable_name
from gridbuild.support.diagnostics import GridbuildError
from gridbuild.support.suggestions import did_you_mean

# What systems and editors leave in folders. Names that start with a dot are left out as well.
_LITTER = re.compile(r"(?i)\..*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx|__pycache__|Icon\r")

Listing = Callable[[Path], dict[str, Path]]


class UnusableFileError(GridbuildError):
    """The caller knows where the file was named, and makes the diagnostic."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(f"{message}\nhint: {hint}")
        self.message, self.hint = message, hint


def is_local(url: str) -> bool:
    """Whether a URL names a file at all, rather than holding its data or pointing into the page."""
    return bool(url) and not url.lower().startswith(("#", "data:", "blob:", "about:"))


def check_same_site(url: str) -> None:
    if re.match(r"(?i)[a-z][a-z0-9+.-]+:|//", url):
        hint = "a game loads no files from other sites: save it in assets/ and name it there"
        raise UnusableFileError(f'"{url}" is on another site', hint)


def entries(folder: Path) -> dict[str, Path]:
    try:
        return dict(sorted((portable_name(path.name), path) for path in folder.iterdir()))
    except (FileNotFoundError, NotADirectoryError):
        return {}


def find_url(folder: Path, url: str, root: Path, listing: Listing = entries) -> tuple[Path, str]:
    """The file that a relative URL names, and the URL's #fragment."""
    check_same_site(url)
    address, mark, fragment = url.partition("#")
    return find_file(folder, unquote(address.partition("?")[0]), root, listing), mark + fragment


def find_file(folder: Path, written: str, root: Path, listing: Listing = entries) -> Path:
    """Letter case counts even where the disk ignores it, because it counts on the host."""
    if re.match(r"[/\\]|[A-Za-z]:", written):
        raise UnusableFileError(f'"{written}" is an absolute path', 'write a relative one, such as "assets/logo.png"')
    path = folder
    for part in unicodedata.normalize("NFC", written).replace("\\", "/").split("/"):
        if part in ("", ".", ".."):
            path = path.parent if part == ".." else path
        elif part.startswith("."):
            raise UnusableFileError(f'"{written}" is hidden, so it is not published', "rename it without the first dot")
        elif not path.is_relative_to(root):
            raise UnusableFileError(f'"{written}" is outside the project', "copy the file into the game's assets/")
        elif (entry := listing(path).get(part)) is None:
            raise missing(written, _candidates(folder, path, written, root))
        else:
            path = entry
    check_inside(path, root)
    if not path.is_file():
        raise UnusableFileError(f'"{written}" is not a file', "name a file")
    return path


def _candidates(folder: Path, reached: Path, written: str, root: Path) -> list[str]:
    """The files that a wrong path may have meant, spelt from `folder`."""
    start = reached if ".." in written else folder
    return [portable_name(Path(os.path.relpath(path, folder)).as_posix()) for _, path in walk(start, root)]


def missing(written: str, known: list[str], where: str = "") -> UnusableFileError:
    for name in known:
        if name.casefold() == written.casefold():
            hint = f'write "{name}": letter case matters on the web, even if not on this disk'
            return UnusableFileError(f'"{written}" differs in letter case from the file "{name}"', hint)
    base = written.replace("\\", "/").rpartition("/")[2]
    namesakes = [name for name in known if name.rpartition("/")[2] == base]
    near = f'did you mean "{namesakes[0]}"? ' if namesakes else did_you_mean(written, known)
    return UnusableFileError(f'there is no file "{written}"{where}', f"{near}Correct the path, or add the file")


def check_inside(path: Path, root: Path) -> None:
    """A link must not publish a file from elsewhere on this machine, nor a hidden one such as .env."""
    real = Path(os.path.realpath(path))
    hint = "replace the link with a copy of the file"
    if not real.is_relative_to(root):
        raise UnusableFileError(f'"{portable_name(path.name)}" links to a file outside the project', hint)
    if any(part.startswith(".") for part in real.relative_to(root).parts) and "node_modules" not in real.parts:
        raise UnusableFileError(f'"{portable_name(path.name)}" links to a hidden file', hint)
    if not real.exists():
        raise UnusableFileError(f'"{portable_name(path.name)}" is a link that leads nowhere', hint)


def walk(folder: Path, root: Path, _above: tuple[Path, ...] = ()) -> Iterator[tuple[str, Path]]:
    """Each file's name within the folder, and its path. A link that leaves the project is listed, not entered."""
    above = (*_above, Path(os.path.realpath(folder)))
    for name, path in entries(folder).items():
        real = Path(os.path.realpath(path))
        if _LITTER.fullmatch(name) or real in above:
            continue
        if path.is_dir() and real.is_relative_to(root):
            yield from ((f"{name}/{inner}", file) for inner, file in walk(path, root, above))
        elif path.is_file() or path.is_dir() or path.is_symlink():
            yield name, path
