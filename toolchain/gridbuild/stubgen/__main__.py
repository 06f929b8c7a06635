"""Remakes the stubs that come with gridbuild. It needs ruff, to lay them out."""

import subprocess
import sys
from pathlib import Path

from gridbuild.bundle.tools import node_modules
from gridbuild.stubgen.generator import generate
from gridbuild.support.package import PACKAGE


def remake(package: Path) -> None:
    """Write them into the folders of this copy of the package."""
    jobs: dict[str, dict[str, object]] = {"dom": {}, "three": {"three": node_modules() / "three"}}
    for target, job in jobs.items():
        files, folder = generate(target, job), package / target
        for old in folder.rglob("*.py*"):
            if old.read_bytes().startswith(b"# Generated"):
                old.unlink()
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        for command in (["check", "--select=F401,I", "--fix"], ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, "--quiet", folder], check=True)


if __name__ == "__main__":
    remake(PACKAGE)
