"""Input that suits any game, and needs no layout, for comparing the two runtimes."""

import random


def whole_hud(game):
    return [(name, text, game.visible(name)) for name, text in game._ask("texts")]


def play_blindly(game, moves=12):
    """Every action in turn, and some drags. Returns the HUD after each move."""
    chance, seen = random.Random(1), [whole_hud(game)]
    width, height = game._size
    actions = list(game._tab.actions)
    for move in range(max(moves, len(actions))):
        if actions:
            game.hold(actions[move % len(actions)], chance.choice([0.05, 0.3, 1.0]))
        if move % 4 == 0:
            game.drag((width * 0.7, height * 0.7), (width * chance.uniform(0.5, 0.7) // 1, height * 0.6))
        game.advance(chance.choice([0.1, 0.7]))
        seen.append(whole_hud(game))
    return seen
