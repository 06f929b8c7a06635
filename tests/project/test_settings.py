"""game.toml as people write it."""

import codecs

import pytest

from gridbuild.project import load_project


def only_game(project, settings, name="my_game"):
    [game] = load_project(project.game(name, {"game.toml": settings}).root).games
    return game


def test_an_empty_file_gives_the_defaults(project):
    game = only_game(project, "")
    assert (game.slug, game.id, game.title, game.diagnostics) == ("my-game", "my-game", "My Game", ())


TITLE = 'title = "Café crème"\n'


@pytest.mark.parametrize(
    "saved",
    [
        TITLE.encode(),
        codecs.BOM_UTF8 + TITLE.encode(),
        TITLE.replace("\n", "\r\n").encode(),
        ("# old Mac\r" + TITLE).encode(),
        ("\t" + TITLE.replace(" = ", "\t=\t")).encode(),
        TITLE.encode("utf-16"),
        TITLE.encode("utf-32"),
        ("# coding: latin-1\n" + TITLE).encode("latin-1"),
        'title = "Cafe\u0301 cre\u0300me"'.encode(),
    ],
)
def test_every_way_of_saving_reads_the_same(project, saved):
    game = only_game(project, saved)
    assert (game.title, game.diagnostics) == ("Café crème", ())


@pytest.mark.parametrize(
    ("saved", "line", "words"),
    [
        ('\ntitel = "A"', 2, 'did you mean "title"?'),
        ('Title = "A"', 1, 'did you mean "title"?'),
        ('[game]\ntitle = "A"', 1, "no table"),
        ('slug = "a"\ntitle = A', 2, "not valid TOML"),
        ('slug = "a"\ntitle = "A', 2, "not valid TOML"),
        ('title = "A"\ntitle = "B"', 2, "not valid TOML"),
        ('title\xa0= "A"', 1, "invisible character, U+00A0"),
        ('picture = "assets\\shot.png"', 1, "write / between folders"),
        ("title = 3", 1, "`title` cannot be 3"),
        ('title = " "', 1, "`title` cannot be"),
        ("title = " + "[" * 5000, 1, "hint: "),
        ('color = "red; background: url(x)"', 1, "#38bdf8"),
        ('url = "javascript:alert(1)"', 1, "https://"),
        (b"# a note\n" + TITLE.encode("cp1252"), 2, "not valid UTF-8 (byte 0xE9)"),
        (TITLE.replace("é", "e").replace("è", "e").encode("utf-16-le"), 1, "UTF-16"),
        ("# coding: klingon\n", 1, "unknown encoding"),
        *(
            (f'\nslug = "{slug}"', 2, "plain name")
            for slug in ("", "../up", "a/b", "a b", ".a", "_a", "a.html", "a\\n")
        ),
        *((f'slug = "{slug}"', 1, "reserved") for slug in ("static", "Index", "vendor", "CON")),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_fault_names_its_line_and_cause(project, saved, line, words):
    [fault] = only_game(project, saved).diagnostics
    assert (fault.path.name, fault.line, fault.severity) == ("game.toml", line, "error")
    assert words in str(fault)


def test_two_games_cannot_share_a_slug_even_in_another_case(project):
    project.game("one", {"game.toml": 'slug = "Two"'}).game("two")
    assert project.fail("build").count("have the same slug") == 2


def test_a_copied_game_is_warned_that_it_shares_saves(project):
    project.game("one", {"game.toml": 'id = "x"'}).game("two", {"game.toml": 'id = "x"'})
    assert "share saves" in project.succeed("build")
