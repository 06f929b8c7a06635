"""Where unseeded random numbers come from, and what a game carries of the module."""

import gzip
import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.parity import assert_same, write_module

UNSEEDED = """
import random


def run() -> list[float]:
    return [random.random(), random.Random().random(), random.Random().random()]
"""

ONLY_CHOICE = """
import random


def run() -> str:
    return random.choice(["north", "south"])
"""


def compiled(source, folder):
    path = folder / "dice.py"
    path.write_text(source, encoding="utf-8")
    return write_module(path, folder)


@pytest.fixture(scope="module")
def unseeded(tmp_path_factory):
    return compiled(UNSEEDED, tmp_path_factory.mktemp("unseeded"))


def draws(module, before=""):
    script = f"{before} console.log(JSON.stringify((await import({json.dumps(module.as_uri())})).run()));"
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def test_without_a_seed_no_two_generators_agree(unseeded):
    assert len({*draws(unseeded), *draws(unseeded)}) == 6


def test_a_drivers_seed_fixes_every_generator(unseeded):
    expected = [random.Random(seed).random() for seed in (7, 7, 8)]
    assert draws(unseeded, "globalThis.__gridbuild__ = { seed: 7 };") == expected


def test_choice_alone_is_small(tmp_path):
    assert len(gzip.compress(compiled(ONLY_CHOICE, tmp_path).read_bytes())) < 4000


def test_the_manuals_sample(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    (sample,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(assert_same(sample, tmp_path)) == 5
