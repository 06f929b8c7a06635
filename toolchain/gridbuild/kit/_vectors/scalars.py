"""Checks of the plain numbers that vectors are given."""


def operand(value: float) -> float:
    """The build cannot see what an untyped operand is, and a browser would go on with NaN."""
    if not isinstance(value, (int, float)):
        raise TypeError("a vector is made of numbers, and scaled by one; two vectors have `dot` and `cross`")
    return value


def limit(length: float) -> float:
    if not length >= 0.0:
        raise ValueError(f"a length must be 0 or more, not {length}")
    return length
