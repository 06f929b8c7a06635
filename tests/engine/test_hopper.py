"""A platformer that uses the engine's optional parts together, played from start to finish."""

from tests.engine.fixtures.games.hopper.rules import World

# Seconds of running right, and whether they begin with a jump.
ROUTE = [(0.6, False), (0.9, True), (0.9, True), (1.0, False)]


def run_route(game):
    with game.touch("right"):
        for seconds, jump in ROUTE:
            if jump:
                game.press("Space")
            game.advance(seconds)


def test_a_whole_round_agrees_with_cpython_and_its_record_is_kept(open_game, fixture_games):
    world = World((fixture_games / "games/hopper/assets/level.txt").read_text(encoding="utf-8"))
    for seconds, jump in ROUTE:
        for step in range(round(60 * seconds)):
            if world.coins:
                world.advance(1 / 60, 1.0, jump and step == 0)

    game = open_game("hopper", project=fixture_games, size="landscape")
    assert (game.hud("banner"), game.hud("coins")) == ("Ready?", "4 to go")
    game.advance(1)
    run_route(game)
    assert game.hud("banner") == "All collected!"
    assert game.read("hero") == [world.x, world.y]
    assert game.layout_faults() == []
    game.tap("again")
    game.advance(0.1)
    assert game.hud("coins") == "4 to go"
    game.reload()
    assert game.hud("records") == f"{world.seconds:.1f} s, falls: 0"
