"""Small projects on disk, and gridbuild's commands run in them."""

import contextlib
import gc
import json
import re
import shutil
import struct
import subprocess
import sys
import zlib
from dataclasses import dataclass

from click.testing import CliRunner

from gridbuild.cli import main


@dataclass
class Ran:
    status: int
    output: str


class Folder:
    def __init__(self, root):
        self.root = root
        self.dist = root / "dist"
        root.mkdir(parents=True, exist_ok=True)

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def game(self, name, files=None):
        """Add a game that needs no three.js, and so builds quickly."""
        files = {"game.toml": "", "main.py": f'print("{name} runs")\n', **(files or {})}
        return self.write({f"games/{name}/{file}": content for file, content in files.items()})

    def run(self, *arguments):
        """Run a command in this process, where the compiler is loaded already. A traceback fails the test."""
        with contextlib.chdir(self.root), contextlib.ExitStack() as after:
            # The command turns it off, as it expects its process to end.
            after.callback(gc.enable)
            result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
        return Ran(result.exit_code, result.output)

    def succeed(self, *arguments):
        ran = self.run(*arguments)
        assert ran.status == 0, ran.output
        return ran.output

    def fail(self, *arguments):
        """Run a command that must refuse its input and change nothing in dist/."""
        before = snapshot(self.dist)
        ran = self.run(*arguments)
        assert ran.status == 1, ran.output
        assert "hint: " in ran.output
        assert snapshot(self.dist) == before
        return ran.output

    def start(self, *arguments, before="", env=None):
        """Start a command in a process of its own, after the Python code `before`."""
        code = f"{before}\nfrom gridbuild.cli import main\nmain()"
        return subprocess.Popen(
            [sys.executable, "-c", code, *map(str, arguments)],
            cwd=self.root,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def finish(self, *arguments, **options):
        process = self.start(*arguments, **options)
        output, _ = process.communicate()
        assert "Traceback" not in output, output
        return Ran(process.returncode, output)

    def page(self, slug):
        return (self.dist / slug / "index.html").read_text(encoding="utf-8")

    def assets(self, slug):
        """The published file of each of a game's assets."""
        data = json.loads(re.search(r'id="gridbuild-game">(.*?)</script>', self.page(slug))[1])
        return {name: (self.dist / slug / url).resolve() for name, url in data["assets"].items()}

    def linked(self, slug, suffix):
        """The text of the page's script or stylesheet."""
        url = re.search(rf'"(\.\./static/[^"]+{re.escape(suffix)})"', self.page(slug))[1]
        return (self.dist / slug / url).read_text(encoding="utf-8")


def copy_sources(folder, copy):
    """Bytecode is left out: other test processes write it, under names that are gone a moment later."""
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("__pycache__", "node_modules"))


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def png(width=2, height=2):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\xff\x80\0" * width) * height))
    return b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b"")
