"""The colorsys module. The order of each sum is CPython's, so that the last digits agree too."""

_Color = tuple[float, float, float]


def _clamped(part: float) -> float:
    return min(max(part, 0.0), 1.0)


def rgb_to_yiq(r: float, g: float, b: float) -> _Color:
    luma = 0.30 * r + 0.59 * g + 0.11 * b
    red, blue = r - luma, b - luma
    return luma, 0.74 * red - 0.27 * blue, 0.48 * red + 0.41 * blue


def yiq_to_rgb(y: float, i: float, q: float) -> _Color:
    return (
        _clamped(y + 0.9468822170900693 * i + 0.6235565819861433 * q),
        _clamped(y - 0.27478764629897834 * i - 0.6356910791873801 * q),
        _clamped(y - 1.1085450346420322 * i + 1.7090069284064666 * q),
    )


def _hue(r: float, g: float, b: float, high: float, spread: float) -> float:
    red, green, blue = (high - r) / spread, (high - g) / spread, (high - b) / spread
    sixths = blue - green if r == high else 2.0 + red - blue if g == high else 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hls(r: float, g: float, b: float) -> _Color:
    low, high = min(r, g, b), max(r, g, b)
    light, spread = (high + low) / 2.0, high - low
    if low == high:
        return 0.0, light, 0.0
    return _hue(r, g, b, high, spread), light, spread / (high + low if light <= 0.5 else 2.0 - high - low)


def _channel(low: float, high: float, hue: float) -> float:
    hue %= 1.0
    if 1 / 6 <= hue < 0.5:
        return high
    return low + (high - low) * (hue if hue < 0.5 else 2 / 3 - hue) * 6.0 if hue < 2 / 3 else low


def hls_to_rgb(h: float, l: float, s: float) -> _Color:  # noqa: E741
    if s == 0.0:
        return l, l, l
    high = l * (1.0 + s) if l <= 0.5 else l + s - l * s
    low = 2.0 * l - high
    return _channel(low, high, h + 1 / 3), _channel(low, high, h), _channel(low, high, h - 1 / 3)


def rgb_to_hsv(r: float, g: float, b: float) -> _Color:
    low, high = min(r, g, b), max(r, g, b)
    return (0.0, 0.0, high) if low == high else (_hue(r, g, b, high, high - low), (high - low) / high, high)


def hsv_to_rgb(h: float, s: float, v: float) -> _Color:
    if s == 0.0:
        return v, v, v
    sector = int(h * 6.0)
    along = h * 6.0 - sector
    low = v * (1.0 - s)
    # From one sector to the next, the middle channel falls and rises by turns.
    middle = v * (1.0 - s * (along if sector % 2 else 1.0 - along))
    a, b, c = (middle, v, low) if sector % 2 else (v, middle, low)
    turn = sector % 6 // 2
    return (a, b, c) if turn == 0 else (c, a, b) if turn == 1 else (b, c, a)
