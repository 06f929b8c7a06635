"""Powers that may be floats, the top bits of a 64-bit step, and limits that no int reaches."""


def wrapped_power(exponent: int) -> str:
    return f"{(2**exponent) % 3} {(3 ** (exponent - 1)) % 1000}"


def top_bits(seed: int) -> tuple[int, int]:
    return ((seed * 6364136223846793005 + 1) & 0xFFFFFFFFFFFFFFFF) >> 33, (seed * 10**20) // 10**15


def is_modest(score: int) -> bool:
    return -(10**18) < score < 2**63 and score != 9223372036854775807


def run() -> str:
    return str([wrapped_power(-1), wrapped_power(70), top_bits(-42), top_bits(2**20), is_modest(2**53)])
