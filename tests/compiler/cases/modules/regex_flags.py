import re


def run() -> str:
    both = re.A | re.I
    none = re.NOFLAG
    return f"{both!r} {bool(none)} {bool(both & re.M)} {re.I in both} {re.M in both} {int(both & re.I)}"
