"""`gridbuild pack`: one game as a zip or as one HTML file."""

import zipfile

import pytest

from gridbuild.commands.pack import write_zip
from gridbuild.support.diagnostics import GridbuildError


def test_a_zip_holds_one_game_with_its_page_at_the_top(project):
    project.game("one", {"assets/a.txt": "a"}).game("broken", {"main.py": "("}).succeed(
        "pack", "one", "--out", "o/a.zip"
    )
    with zipfile.ZipFile(project.root / "o/a.zip") as archive:
        names, page = set(archive.namelist()), archive.read("index.html").decode()
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert len(names) == 6
    assert {name for name in names if f'"{name}"' not in page} == {"index.html", "licenses.txt"}
    assert not project.dist.exists()


@pytest.mark.parametrize("name", ["game.zip", "game.html"])
def test_pack_replaces_only_its_own_file(project, name):
    project.game("one").write({name: "mine"}).fail("pack", "one", "--out", name)
    assert (project.root / name).read_text() == "mine"
    (project.root / name).unlink()
    project.succeed("pack", "one", "--out", name)
    first = (project.root / name).read_bytes()
    project.succeed("pack", "one", "--out", name)
    project.write({"games/one/main.py": "("}).fail("pack", "one", "--out", name)
    assert (project.root / name).read_bytes() == first


def test_a_zip_that_itch_would_refuse_is_refused(tmp_path):
    with pytest.raises(GridbuildError, match="1,001 files"):
        write_zip(tmp_path / "game.zip", {str(number): b"" for number in range(1001)})
