"""The fox and its enemies, with their clips. Each faces +z and stands on y = 0."""

from math import cos, pi, sin, tau

from .glb import Figure, Pose
from .shapes import Shape, Triple, around, ball, cone, on_bone, placed

FUR, CREAM, PAW, SCARF, INK, WHITE = 0xFF8A2B, 0xFFF4E0, 0x5A3426, 0x19B5B0, 0x241A22, 0xFFFFFF
SIDES = {"left": 1, "right": -1}


def fox() -> Figure:
    bones: dict[str, tuple[str, Triple]] = {"body": ("", (0, 0.5, 0)), "head": ("body", (0, 0.72, 0))}
    bones |= {"tail": ("body", (0, 0.38, -0.18)), "scarf": ("body", (0.1, 0.7, -0.2))}
    shape = on_bone(
        "body",
        ball((0, 0.48, 0), (0.25, 0.29, 0.22), FUR, 18),
        ball((0, 0.46, 0.1), (0.17, 0.2, 0.15), CREAM, 18),
        ball((0, 0.7, 0), (0.27, 0.08, 0.25), SCARF),
    )
    shape += on_bone("scarf", ball((0.12, 0.69, -0.4), (0.08, 0.025, 0.22), SCARF, 8))
    shape += on_bone(
        "head",
        ball((0, 0.98, 0.02), (0.35, 0.29, 0.3), FUR, 18),
        ball((0, 0.89, 0.24), (0.15, 0.1, 0.17), CREAM),
        ball((0, 0.93, 0.4), (0.05, 0.035, 0.035), INK, 8),
    )
    brush = ball((0, 0, -0.26), (0.15, 0.15, 0.28), FUR) + ball((0, 0, -0.46), (0.115, 0.115, 0.17), CREAM)
    shape += on_bone("tail", placed(brush, (0, 0.36, -0.14), (0.25, 0, 0)))
    for name, x in SIDES.items():
        bones |= {f"{name}_arm": ("body", (0.22 * x, 0.62, 0)), f"{name}_leg": ("body", (0.12 * x, 0.3, 0))}
        bones[f"{name}_ear"] = ("head", (0.19 * x, 1.17, 0))
        ear = cone(0.15, 0.36, FUR, 10) + placed(cone(0.068, 0.16, PAW, 10), (0, 0.21, 0))
        ear += placed(cone(0.09, 0.22, CREAM, 10), (0, 0.02, 0.075))
        shape += on_bone(f"{name}_ear", placed(ear, (0.18 * x, 1.14, 0), (0, 0, -0.3 * x), (1, 1, 0.65)))
        shape += on_bone(
            "head",
            ball((0.17 * x, 0.88, 0.12), (0.19, 0.12, 0.16), CREAM),
            ball((0.135 * x, 1.03, 0.275), (0.042, 0.062, 0.03), INK, 9),
            ball((0.125 * x, 1.055, 0.3), 0.015, WHITE, 6),
        )
        arm = ball((0.27 * x, 0.53, 0), (0.07, 0.14, 0.07), FUR, 9) + ball((0.29 * x, 0.41, 0), 0.075, PAW, 9)
        leg = ball((0.12 * x, 0.2, 0), (0.085, 0.15, 0.085), FUR, 9)
        shape += on_bone(f"{name}_arm", arm)
        shape += on_bone(f"{name}_leg", leg, ball((0.12 * x, 0.065, 0.04), (0.095, 0.07, 0.14), PAW, 9))
    clips = {"idle": (2.0, idle), "run": (0.46, run), "jump": (0.4, jump), "flip": (0.42, flip), "fall": (0.4, fall)}
    return Figure(shape, bones, clips | {"hurt": (0.5, hurt), "cheer": (0.7, cheer)})


def both(part: str, x: float = 0.0, z: float = 0.0, apart: float = 0.0) -> dict[str, Triple]:
    """Left and right: turned together by `x`, outwards by `z`, and against each other by `apart`."""
    return {f"{name}_{part}": (x + apart * side, 0, z * side) for name, side in SIDES.items()}


def idle(t: float) -> Pose:
    breath = sin(t * tau)
    turns = both("arm", z=0.15 + 0.05 * breath) | both("ear", z=-0.08 * cos(t * tau) ** 8)
    turns |= {"head": (0.03 * breath, 0, 0.06 * cos(t * tau)), "tail": (0.2, 0.5 * sin(2 * t * tau), 0)}
    return Pose(turns | {"scarf": (-0.9, 0, 0)}, lift=0.01 * breath, stretch=1 + 0.02 * breath)


def run(t: float) -> Pose:
    stride, bounce = sin(t * tau), sin(2 * t * tau)
    turns = both("leg", apart=1.1 * stride) | both("arm", z=0.35, apart=-1.1 * stride) | both("ear", -0.3 + bounce / 6)
    turns |= {"body": (0.22, 0.14 * stride, 0), "head": (-0.15, -0.1 * stride, 0), "scarf": (0.3 * bounce, 0, 0)}
    return Pose(turns | {"tail": (bounce / 6 - 0.1, 0.35 * stride, 0)}, lift=0.09 * abs(stride))


def jump(t: float) -> Pose:
    turns = both("leg", 0.2, apart=0.7) | both("arm", z=1.3, apart=-0.9) | both("ear", -0.6)
    return Pose(turns | {"tail": (-0.7, 0, 0), "scarf": (-0.7, 0, 0)}, stretch=1 + 0.22 * (1 - t) ** 2)


def flip(t: float) -> Pose:
    turns = both("leg", -1.2) | both("arm", -1.0) | both("ear", -0.6) | {"head": (0.4, 0, 0), "tail": (-0.8, 0, 0)}
    return Pose(turns | {"body": (tau * t * (2 - t), 0, 0)}, lift=0.15 * sin(t * pi))


def fall(t: float) -> Pose:
    flap = sin(t * tau)
    turns = both("leg", z=0.25, apart=0.4 * flap) | both("arm", z=2.0 + 0.35 * flap) | both("ear", 0.2)
    return Pose(turns | {"tail": (0.7, 0, 0), "scarf": (0.9 + 0.2 * flap, 0, 0), "head": (0.2, 0, 0)})


def hurt(t: float) -> Pose:
    turns = both("leg", -0.9, 0.4) | both("arm", z=1.8) | both("ear", z=-0.7)
    return Pose(turns | {"body": (-0.6, 0, 0), "head": (0, 0.4 * sin(2 * t * tau), 0)})


def cheer(t: float) -> Pose:
    hop = sin(t * pi)
    turns = both("arm", z=1.5 + hop) | both("leg", z=0.4 * hop) | both("ear", z=-0.3 * (1 - hop))
    turns |= {"head": (-0.2 * hop, 0, 0), "tail": (0.4, 0.6 * sin(2 * t * tau), 0)}
    return Pose(turns, lift=0.4 * hop, stretch=0.9 + 0.2 * hop)


def glare(height: float, depth: float) -> Shape:
    """Two cross eyes."""
    shape: Shape = []
    for x in SIDES.values():
        shape += ball((0.16 * x, height, depth), (0.11, 0.12, 0.07), WHITE, 9)
        shape += ball((0.14 * x, height - 0.01, depth + 0.05), (0.05, 0.065, 0.035), INK, 9)
        brow = ball((0, 0, 0), (0.14, 0.04, 0.06), INK, 6)
        shape += placed(brow, (0.16 * x, height + 0.11, depth + 0.02), (0, 0, 0.4 * x))
    return shape


def slime() -> Figure:
    def hop(t: float) -> Pose:
        air = sin(t * tau)
        return Pose(lift=0.3 * max(0, air), stretch=1 + 0.18 * air)

    body = ball((0, 0.38, 0), (0.52, 0.42, 0.5), 0xB45CF0, 18) + ball((0, 0.12, 0), (0.58, 0.13, 0.56), 0x9440D8)
    shape = on_bone("body", body, ball((0, 0.8, -0.04), (0.1, 0.14, 0.1), 0xB45CF0, 9), glare(0.48, 0.42))
    clips = {"move": (0.7, hop), "squash": (0.3, lambda t: Pose(stretch=0.2 + 0.8 * (1 - t) ** 4))}
    return Figure(shape, {"body": ("", (0, 0, 0))}, clips)


def burr() -> Figure:
    def hover(t: float) -> Pose:
        return Pose({"spikes": (0, t * tau / 4, 0), "body": (0, 0, 0.15 * cos(t * tau))}, lift=0.08 * sin(t * tau))

    spike = placed(cone(0.12, 0.36, CREAM, 6), (0, 0.36, 0))
    spikes = spike + around(placed(spike, turn=(0.75, 0, 0)), 8) + around(placed(spike, turn=(2.1, 0, 0)), 8)
    shape = on_bone("body", ball((0, 0.6, 0), 0.44, 0xE8384F, 15), glare(0.6, 0.38))
    shape += on_bone("spikes", placed(spikes, (0, 0.6, 0)))
    return Figure(shape, {"body": ("", (0, 0.6, 0)), "spikes": ("body", (0, 0.6, 0))}, {"move": (0.8, hover)})
