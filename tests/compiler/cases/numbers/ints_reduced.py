"""Hashes and generators are exact however they are written."""

MASK = 0xFFFFFFFF
MOD = 10**9 + 7


def run() -> str:
    out: list[int] = []
    h, s, big = 2166136261, 12345, 2**53 - 1
    for c in "gridbuild":
        h = ((h ^ ord(c)) * 16777619) & MASK
        s = (s * s + ord(c) * h - 17) % MOD
        out += [
            h,
            s,
            (h * 6364136223846793005 + 1442695040888963407) % 2**48,
            (h * h >> 16) & 0x7FFF,
            (big + h) % 1000,
            (-h * s) % 97,
            (h << 40 | s) & 0xFFFFFFFFFF,
            pow(h, 5, MOD),
            h**3 % MOD,
            ((h * 2862933555777941757) & 0xFFFFFFFFFFFFFFFF) % 1000,
            ~(h * s) & 255,
            (s * 31) % -7,
            MASK & (h * 3),
        ]
    for c in "fnv":
        h ^= ord(c)
        h *= 16777619
        h &= MASK
        s = s * h + 1
        s %= MOD
        out += [h, s]
    return f"{out} {h / 2**64} {1e-20 * 10**20}"
