"""The tutorial is followed step by step, and the reference is held against the product."""

import re
import shlex
import subprocess
import sys

import click

from gridbuild.cli import main
from gridbuild.project.game import KEYS, LISTS, SWITCHES
from tests.support.manual import REPOSITORY, blocks, files_in
from tests.support.projects import png

REFERENCE = (REPOSITORY / "docs/commands.md").read_text(encoding="utf-8")


def apply(diff, path):
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(before) == 1
    path.write_text(text.replace(before, after), encoding="utf-8")


def test_the_tutorial_in_an_empty_folder(project):
    printed = ""
    for language, name, text in blocks("tutorial.md"):
        if language == "diff":
            apply(text, project.root / name)
        elif name:
            project.write({name: text})
        elif language == "sh":
            for program, *arguments in map(shlex.split, text.splitlines()):
                # -P keeps the folder off the path, as running `pytest` itself does.
                start = ["-m", "pytest"] if program == "pytest" else ["-c", "from gridbuild.cli import main; main()"]
                command = [sys.executable, "-P", *start, *arguments]
                done = subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8")
                assert done.returncode == 0, done.stdout + done.stderr
                printed += done.stdout + done.stderr
    assert "7 passed" in printed
    assert "warning" not in printed
    assert {"dist", "gem-catch.zip", "gem-catch.html"} < {path.name for path in project.root.iterdir()}


def test_the_samples_of_settings_and_templates_build(project):
    images = dict.fromkeys(
        ["games/star_catcher/picture.png", "games/star_catcher/icon.png", "site_template/logo.png"], png()
    )
    project.game("star_catcher").write(images | files_in("commands.md") | files_in("publishing.md")).succeed("build")
    assert "<h1>Ada's games</h1>" in project.page("")
    assert "base-uri 'none'; frame-src https://video.example.com\"" in project.page("stars")


def test_the_game_in_the_readme_runs(project, open_game):
    project.write({"games/spin/game.toml": ""} | files_in("../README.md"))
    game = open_game("spin", project=project.root)
    before = game.screenshot()
    game.hold("ArrowLeft", 0.2)
    assert game.screenshot() != before


def test_the_reference_lists_every_command_option_key_and_block():
    for name, command in main.commands.items():
        [row] = re.findall(rf"(?m)^\| `gridbuild {name} (.*?)`", REFERENCE)
        options = [one.opts[0] for one in command.params if isinstance(one, click.Option) and not one.hidden]
        assert sorted(re.findall(r"--[\w-]+", row)) == sorted(options)
    templates = list((REPOSITORY / "site_template").iterdir())
    names = {
        name for path in templates for name in re.findall(r"{% block ([a-z]\w*)", path.read_text(encoding="utf-8"))
    }
    first_cells = "".join(re.findall(r"(?m)^\|([^|]*)\|", REFERENCE))
    for name in (*KEYS, *SWITCHES, *LISTS, *names, *(path.name for path in templates)):
        assert f"`{name}`" in first_cells


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in (REPOSITORY / "README.md", *(REPOSITORY / "docs").glob("*.md")):
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
