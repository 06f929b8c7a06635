"""Every conversion, to the last digit."""
# since: 3.12

import colorsys
from random import Random


def run() -> str:
    dice = Random(3)
    out: list[tuple[float, float, float]] = []
    for _ in range(400):
        a, b, c = [dice.choice([0.0, 0.5, 1.0, dice.random(), dice.random()]) for _ in range(3)]
        hue = dice.choice([a, a * 3 - 1])
        out += [colorsys.rgb_to_hsv(a, b, c), colorsys.rgb_to_hls(a, b, c), colorsys.rgb_to_yiq(a, b, c)]
        out += [colorsys.hsv_to_rgb(hue, b, c), colorsys.hls_to_rgb(hue, b, c), colorsys.yiq_to_rgb(a, b - 0.5, c)]
    return str(out)
