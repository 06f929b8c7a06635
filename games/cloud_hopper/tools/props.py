"""Everything that has no skeleton. What is grey here gets its colour from the level's theme."""

from math import pi

from .shapes import Shape, around, ball, block, cone, lathe, placed, rod, star

WHITE, LIGHT, GREY, DARK = 0xFFFFFF, 0xEAEAEA, 0xCFCFCF, 0xA8A8A8
WOOD, BARK, GOLD, AMBER, RED = 0xDDA566, 0x8A5A3A, 0xFFD23C, 0xFFA51F, 0xF2495C


def clump(radius: float, rough: float = 0.1) -> Shape:
    rings = [(0, -0.85, DARK), (0.65, -0.7, GREY), (1, -0.15, LIGHT), (0.9, 0.4, WHITE), (0.5, 0.85, WHITE), (0, 1, 0)]
    return placed(lathe(rings, 7, rough), scale=radius)


def island() -> dict[str, Shape]:
    """Of radius 1, with the grass at y = 0. The turf is scaled sideways only."""
    turf = lathe([(0.9, -0.5, DARK), (1.02, -0.36, GREY), (1.03, -0.12, LIGHT), (0.97, 0, WHITE), (0, 0, 0)], 18)
    bands = [(0, -1.35, DARK), (0.25, -1.05, DARK), (0.48, -0.8, GREY), (0.6, -0.55, DARK), (0.8, -0.42, LIGHT)]
    crag = lathe([*bands, (0.86, -0.2, WHITE), (0.93, -0.04, WHITE), (0.8, 0.02, 0)], 11, 0.08)
    crag += around(placed(cone(0.2, 0.6, GREY, 5, 0.1), (0, -0.4, 0.52), (pi, 0, 0)), 3)
    return {"turf": turf, "crag": crag, "patch": lathe([(1, 0, WHITE), (0.96, 0.02, WHITE), (0, 0.02, 0)], 9)}


def plants() -> dict[str, Shape]:
    crown = (
        placed(clump(1.15), (0, 2.5, 0)) + placed(clump(0.8), (0.75, 2, 0.2)) + placed(clump(0.7), (-0.7, 2.1, -0.3))
    )
    tiers = [placed(cone(1.2 - 0.3 * n, 1.4, (GREY, LIGHT, WHITE)[n], 7, 0.06), (0, 1 + 0.8 * n, 0)) for n in range(3)]
    petals = around(placed(lathe([(0.06, 0, WHITE), (0, 0.02, 0)], 5), (0, 0.26, 0.08), (-0.3, 0, 0)), 5)
    return {
        "trunk": lathe([(0.34, 0, BARK), (0.22, 0.3, BARK), (0.16, 1.9, BARK)], 6),
        "crown": crown,
        "pine": [corner for tier in tiers for corner in tier],
        "bush": placed(clump(0.45), (0, 0.22, 0)) + placed(clump(0.3), (0.42, 0.14, 0.1)),
        "tuft": around(placed(cone(0.05, 0.32, WHITE, 3), (0, 0, 0.04), (0.35, 0, 0)), 3),
        "flower": petals + placed(cone(0.05, 0.04, GOLD, 4), (0, 0.27, 0)) + rod(0.012, 0.26, 0x70B070, 3),
        "stone": placed(clump(0.3, 0.18), (0, 0.08, 0), scale=(1.2, 0.8, 1)),
    }


def cloud() -> Shape:
    puffs = [
        (0, 0.1, 0, 1.0),
        (1.05, -0.1, 0.2, 0.72),
        (-1, -0.15, -0.1, 0.68),
        (0.3, -0.2, 0.8, 0.6),
        (1.7, -0.25, 0, 0.4),
    ]
    return [
        corner
        for x, y, z, size in puffs
        for corner in ball((x, y, z), (size, size * 0.75, size), WHITE, 10 if size > 0.7 else 8)
    ]


def platforms() -> dict[str, Shape]:
    """Each is 1 wide and 1 long, with its top at y = 0."""
    planks = [block((0, -0.1, n / 5 - 0.4), (1, 0.2, 0.19), WOOD if n % 2 else 0xE8B878) for n in range(5)]
    beams = [block((x, -0.26, 0), (0.1, 0.22, 1.04), BARK) for x in (-0.36, 0.36)]
    corners = [(x, z) for x in (-0.25, 0.25) for z in (-0.25, 0.25)]
    cracked = [
        block((x, -0.22 - (x + z) / 20, z), (0.47, 0.42, 0.47), LIGHT if x == z else GREY, 0.15) for x, z in corners
    ]
    bricks = [block((x, -0.33, 0), (0.49, 0.42, 0.98), WHITE if x < 0 else LIGHT) for x in (-0.25, 0.25)]
    bricks += [block((0, -0.77, z), (0.98, 0.44, 0.49), GREY if z < 0 else LIGHT) for z in (-0.25, 0.25)]
    return {
        "raft": [corner for part in planks + beams for corner in part],
        "propeller": around(ball((0, 0, 0.45), (0.14, 0.03, 0.45), WHITE, 6), 3) + rod(0.09, 0.5, RED),
        "plank": block((0, -0.08, 0), (1, 0.16, 0.9), WOOD) + block((0, -0.18, 0), (0.8, 0.08, 1), BARK),
        "post": rod(0.09, 0.75, BARK, 6) + ball((0, 0.78, 0), 0.12, WOOD, 6),
        "block": [corner for part in bricks for corner in part],
        "moss": block((0, -0.07, 0), (1.04, 0.14, 1.04), WHITE, 0.07),
        "tile": [corner for part in cracked for corner in part],
    }


def things() -> dict[str, Shape]:
    rim = [(0, -0.04, AMBER), (0.25, -0.04, AMBER), (0.27, -0.07, GOLD), (0.35, -0.05, AMBER), (0.35, 0.05, GOLD)]
    disc = lathe([*rim, (0.27, 0.07, AMBER), (0.25, 0.04, AMBER), (0, 0.04, 0)], 12)
    cap = ball((0, 0.5, 0), (0.8, 0.32, 0.8), RED, 15) + ball((0, 0.8, 0), (0.2, 0.04, 0.2), WHITE, 8)
    spots = around(placed(ball((0, 0, 0), (0.15, 0.04, 0.15), WHITE, 8), (0, 0.73, 0.52), (0.35, 0, 0)), 6)
    steps = [(1.5, 0, GREY), (1.45, 0.14, WHITE), (1.1, 0.14, GOLD), (1.05, 0.2, WHITE), (0, 0.2, 0)]
    return {
        "coin": placed(disc, turn=(pi / 2, 0, 0)) + star(0.21, 0.11, 0xFFF09A),
        "star": star(0.8, 0.3, GOLD),
        "pedestal": lathe(steps, 12),
        "mushroom": rod(0.3, 0.4, 0xFFF4E0) + cap + spots,
        "pole": rod(0.05, 2.3, WHITE) + ball((0, 2.36, 0), 0.11, GOLD, 8) + rod(0.3, 0.14, GREY),
        "flag": placed(cone(0.36, 1, WHITE, 4), turn=(0, 0, -pi / 2), scale=(1, 1, 0.12)),
    }


def props() -> dict[str, Shape]:
    return island() | plants() | platforms() | things() | {"cloud": cloud()}
