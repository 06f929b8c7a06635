"""A world of blocks in a dict keyed by 3-tuples: falling sand, and counting the faces that show."""

Place = tuple[int, int, int]
SIDES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
STONE, SAND = 1, 2


def faces(world: dict[Place, int]) -> int:
    return sum((x + dx, y + dy, z + dz) not in world for x, y, z in world for dx, dy, dz in SIDES)


def settle(world: dict[Place, int]) -> None:
    for (x, y, z), block in list(world.items()):
        if block == SAND and y > 0 and (x, y - 1, z) not in world:
            world[x, y - 1, z] = world.pop((x, y, z))


def run() -> int:
    world = {}
    for x in range(20):
        for y in range(20):
            for z in range(20):
                if (x * 3 + y * 5 + z * 7) % 4 == 0 or (x + y * z) % 7 == 0:
                    world[x, y, z] = SAND if (x + y + z) % 5 else STONE
    total = 0
    for _ in range(20):
        settle(world)
        total += faces(world)
    return total
