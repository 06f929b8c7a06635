"""Finds the packages that pip has installed, without running any of them."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path


def installed_in(top: str) -> Path | None:
    """The folder, such as site-packages, that holds this top-level module or package."""
    for folder in map(Path, sys.path):
        names = (top, *(top + suffix for suffix in (".py", *EXTENSION_SUFFIXES)))
        if any((folder / name).exists() for name in names) and next(folder.glob("*.dist-info"), None):
            return folder.absolute()
    return None


def is_native(folder: Path, top: str) -> bool:
    """Whether a part of the package is machine code."""
    files = [*folder.glob(f"{top}.*"), *(folder / top).rglob("*.*")]
    return any(file.suffix in (".so", ".pyd") for file in files)
