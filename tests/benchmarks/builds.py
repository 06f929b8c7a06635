"""The time that commands take."""

import os
import re
import shutil
import subprocess
import sys
import time
from functools import partial
from statistics import median

from tests.benchmarks.bench import HERE, REPOSITORY, Editor, Figure, run, seconds
from tests.support.serving import GRIDBUILD

FIRST_RELEASE = "95cae63"
SCALE = 10
GIGABYTE = 1e9


def rebuild(bench):
    root = bench.project("rebuild")
    pages = bench.cube / "pages"
    for name in "abcd":
        shutil.copytree(HERE / "cube", pages / name, ignore=shutil.ignore_patterns("package*"))
    inputs = [f"{name}/index.html" for name in "abcd"]
    (pages / "vite.config.js").write_text(f"export default {{ build: {{ rolldownOptions: {{ input: {inputs} }} }} }};")

    def after_an_edit(editor, command, folder):
        editor.save()
        return seconds(run, command, folder)

    measures = [
        partial(after_an_edit, Editor(root / "games/grid_clash/rules.py"), [GRIDBUILD, "build"], root),
        partial(after_an_edit, Editor(pages / "a/rules.js"), [*bench.vite, "build"], pages),
    ]
    for first_build in measures:
        first_build()
    ours, vite = map(min, bench.in_turns(*measures))
    yield Figure("second build after one edit", f"{ours:.2f} s", f"Vite, four cubes: {vite:.2f} s", ours / vite, 1.5)


def scale(bench):
    usual, large, many = (bench.project(name) for name in ("usual", "large", "many"))
    _enlarge(large / "games/grid_thirty")
    _multiply(many / "games")
    run([GRIDBUILD, "build"], usual)
    for what, root, games in [("a game ten times Grid Thirty", large, ["grid_thirty"]), ("forty games", many, [])]:
        scaled, plain = bench.in_turns(partial(_full_build, root, games), partial(_full_build, usual, games))
        (ours, _), (beside, _), peak = min(scaled), min(plain), max(peak for _, peak in scaled)
        yield Figure(f"build of {what}", f"{ours:.2f} s", f"the usual size: {beside:.2f} s", ours / beside, SCALE)
        yield Figure("its peak memory", f"{peak / 1e6:.0f} MB", "1 GB", peak / GIGABYTE, 1)


def release(bench):
    old = bench.scratch / "first release"
    run(["git", "archive", f"--output={old}.zip", FIRST_RELEASE], REPOSITORY)
    shutil.unpack_archive(f"{old}.zip", old)
    run([sys.executable, "-m", "compileall", "-q", old / "toolchain"])

    def side(name, toolchain):
        root = shutil.copytree(old / "games", bench.scratch / name / "games").parent
        start = f"import sys; sys.path.insert(0, {str(toolchain)!r}); from gridbuild.cli import main; main()"
        run([sys.executable, "-c", start, "build"], root)
        return lambda games: _full_build(root, games, [sys.executable, "-c", start])[0]

    sides = side("now", REPOSITORY / "toolchain"), side("then", old / "toolchain")
    for games in [[path.parent.name] for path in sorted(old.glob("games/*/game.toml"))] + [[]]:
        ours, first = map(median, bench.in_turns(*(partial(each, games) for each in sides)))
        what = f"build of {games[0] if games else 'all three'} as first released"
        yield Figure(what, f"{ours:.2f} s", f"by that release: {first:.2f} s", ours / first, 1)


def startup(bench):
    def best(*command):
        return 1000 * min(seconds(run, command) for _ in range(5))

    measures = partial(best, GRIDBUILD, "--help"), partial(best, sys.executable, "-c", "import click")
    ours, click = map(min, bench.in_turns(*measures))
    yield Figure("`gridbuild --help`", f"{ours:.0f} ms", f"importing click: {click:.0f} ms", ours / click, 2)


def _enlarge(game):
    """Put ten copies of the game's code under a main module that imports them all."""
    packages = {game / f"part{number}": f"games.{game.name}.part{number}" for number in range(SCALE)}
    for folder, package in packages.items():
        folder.mkdir()
        for module in game.glob("*.py"):
            _copy_module(module, folder / module.name, f"games.{game.name}", package)
    (game / "main.py").write_text("".join(f"import {package}.main\n" for package in packages.values()))


def _multiply(games):
    for game in [path.parent for path in games.glob("*/game.toml")]:
        for number in range(1, SCALE):
            copy = shutil.copytree(game, games / f"{game.name}_{number}")
            for module in copy.rglob("*.py"):
                _copy_module(module, module, f"games.{game.name}", f"games.{copy.name}")
            settings = (copy / "game.toml").read_text(encoding="utf-8")
            (copy / "game.toml").write_text(re.sub(r"(?m)^(slug|id) *=.*", "", settings), encoding="utf-8")


def _copy_module(source, target, old_package, new_package):
    target.write_text(source.read_text(encoding="utf-8").replace(old_package, new_package), encoding="utf-8")


def _full_build(root, games, command=(GRIDBUILD,)):
    """Seconds and the peak bytes of its largest process, with nothing kept from the project's earlier builds."""
    for folder in (".gridbuild", "dist"):
        shutil.rmtree(root / folder, ignore_errors=True)
    start = time.perf_counter()
    with subprocess.Popen([*command, "build", *games], cwd=root, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"The build of {root.name} failed.")
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
