import re
from pathlib import Path

from gridbuild.testing import GamePage
from tests.support.inner_pytest import run_pytest
from tests.support.projects import copy_sources

REPOSITORY = Path(__file__).parents[2]
MANUAL = (REPOSITORY / "docs" / "testing.md").read_text(encoding="utf-8")


def test_the_samples_pass(tmp_path):
    copy_sources(REPOSITORY / "games" / "snake_3d", tmp_path / "games" / "snake_3d")
    for number, sample in enumerate(re.findall(r"(?s)```python\n(.*?)```", MANUAL)):
        (tmp_path / f"test_{number}.py").write_text(sample, encoding="utf-8")
    run = run_pytest(tmp_path)
    assert list(run.outcomes.values()) == ["passed"] * 6, run.output


def test_every_public_member_of_a_game_is_listed():
    assert [name for name in vars(GamePage) if name[0] != "_" and not re.search(rf"`(with )?{name}\b", MANUAL)] == []
