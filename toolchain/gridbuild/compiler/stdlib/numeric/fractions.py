"""fractions.Fraction."""

import math
import operator
from typing import Any


def _ratio(text: str) -> tuple[int, int]:
    """Of "3/4" or "-1.5e3"."""
    top, slash, bottom = text.strip().lower().partition("/")
    if slash and bottom.lstrip()[:1].isdecimal():
        return int(top), int(bottom)
    # `float` knows what a number looks like.
    float(text)
    digits, _, exponent = top.replace("_", "").partition("e")
    whole, _, part = digits.partition(".")
    power = int(exponent or "0") - len(part)
    return int(whole + part) * 10 ** max(power, 0), 10 ** max(-power, 0)


def _exact(value: Any) -> "Fraction | None":
    return value if isinstance(value, Fraction) else Fraction(value) if isinstance(value, int) else None


def _is_number(value: object) -> bool:
    return isinstance(value, (int, float, Fraction))


class Fraction:
    def __init__(self, numerator: Any = 0, denominator: Any = None) -> None:
        top: int
        bottom: int
        if isinstance(numerator, int) and isinstance(denominator, int):
            top, bottom = numerator, denominator
        elif denominator is not None:
            dividend, divisor = _exact(numerator), _exact(denominator)
            if dividend is None or divisor is None:
                raise TypeError("both arguments should be Rational instances")
            top, bottom = dividend._top * divisor._bottom, dividend._bottom * divisor._top
        elif isinstance(numerator, str):
            top, bottom = _ratio(numerator)
        elif isinstance(numerator, (int, float, Fraction)):
            top, bottom = numerator.as_integer_ratio()
        else:
            raise TypeError("argument should be a string or a number")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        shared = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
        self._top: int = top // shared
        self._bottom: int = bottom // shared

    @classmethod
    def from_float(cls, f: float) -> "Fraction":
        return cls(f)

    @property
    def numerator(self) -> int:
        return self._top

    @property
    def denominator(self) -> int:
        return self._bottom

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._top, self._bottom

    def is_integer(self) -> bool:
        return self._bottom == 1

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._bottom <= max_denominator:
            return self
        # The last two convergents of its continued fraction, and what is left of it after them.
        older, newer, (top, bottom) = (0, 1), (1, 0), self.as_integer_ratio()
        while not newer[1] or top // bottom <= (max_denominator - older[1]) // newer[1]:
            times = top // bottom
            older, newer = newer, (older[0] + times * newer[0], older[1] + times * newer[1])
            top, bottom = bottom, top % bottom
        times = (max_denominator - older[1]) // newer[1]
        between = Fraction(older[0] + times * newer[0], older[1] + times * newer[1])
        return Fraction(*newer) if bottom * between._bottom <= self._bottom // 2 else between

    def __repr__(self) -> str:
        return f"Fraction({self._top}, {self._bottom})"

    def __str__(self) -> str:
        return str(self._top) if self._bottom == 1 else f"{self._top}/{self._bottom}"

    def __format__(self, spec: str) -> str:
        _, dot, places = spec[:-1].rpartition(".")
        if dot and places.isdecimal() and spec[-1] in "f%":
            # A float holds fifteen digits, so the rounding that is done here stays.
            rounded = self.__round__(int(places) + (2 if spec[-1] == "%" else 0))
            if abs(float(rounded)) * 10.0 ** int(places) < 1e13:
                return format(math.copysign(float(rounded), self._top), spec)
        elif spec.lstrip("<>^").isdecimal() and spec.lstrip("<>^")[0] != "0":
            return format(str(self), spec if spec[0] in "<>^" else f">{spec}")
        if spec:
            raise NotImplementedError("in game code, a Fraction takes only a width, or a spec such as `.2f` or `.0%`")
        return str(self)

    def __hash__(self) -> int:
        return hash(self._top / self._bottom)

    def __bool__(self) -> bool:
        return self._top != 0

    def __float__(self) -> float:
        return self._top / self._bottom

    def __int__(self) -> int:
        return self.__trunc__()

    def __trunc__(self) -> int:
        return self.__ceil__() if self._top < 0 else self.__floor__()

    def __floor__(self) -> int:
        return self._top // self._bottom

    def __ceil__(self) -> int:
        return -(-self._top // self._bottom)

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is not None:
            scale = Fraction(10) ** ndigits
            return (self * scale).__round__() / scale
        whole, rest = divmod(self._top, self._bottom)
        return whole + (rest > self._bottom - rest or (rest == self._bottom - rest and whole % 2 == 1))

    def __neg__(self) -> "Fraction":
        return Fraction(-self._top, self._bottom)

    def __pos__(self) -> "Fraction":
        return self

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self._top), self._bottom)

    def __add__(self, other: Any) -> Any:
        that = _exact(other)
        if that is None:
            return float(self) + other if isinstance(other, float) else NotImplemented
        shared = math.gcd(self._bottom, that._bottom)
        ours, theirs = self._bottom // shared, that._bottom // shared
        return Fraction(self._top * theirs + that._top * ours, ours * that._bottom)

    def __mul__(self, other: Any) -> Any:
        that = _exact(other)
        if that is None:
            return float(self) * other if isinstance(other, float) else NotImplemented
        # Cancelling first keeps the products small.
        first, second = Fraction(self._top, that._bottom), Fraction(that._top, self._bottom)
        return Fraction(first._top * second._top, first._bottom * second._bottom)

    def __sub__(self, other: Any) -> Any:
        return self + -other if _is_number(other) else NotImplemented

    def __truediv__(self, other: Any) -> Any:
        that = _exact(other)
        if that is None:
            return float(self) / other if isinstance(other, float) else NotImplemented
        return self * Fraction(that._bottom, that._top)

    def __divmod__(self, other: Any) -> Any:
        if _exact(other) is None:
            return divmod(float(self), other) if isinstance(other, float) else NotImplemented
        whole = (self / other).__floor__()
        return whole, self - whole * other

    def __floordiv__(self, other: Any) -> Any:
        return self.__divmod__(other)[0] if _is_number(other) else NotImplemented

    def __mod__(self, other: Any) -> Any:
        return self.__divmod__(other)[1] if _is_number(other) else NotImplemented

    def __pow__(self, other: Any) -> Any:
        that = _exact(other)
        if that is None or that._bottom != 1:
            return float(self) ** float(other) if _is_number(other) else NotImplemented
        top, bottom = self._top ** abs(that._top), self._bottom ** abs(that._top)
        return Fraction(top, bottom) if that._top >= 0 else Fraction(bottom, top)

    def _like(self, other: Any) -> tuple[Any, Any]:
        """Both as floats or both as fractions, the other first."""
        return (other, float(self)) if isinstance(other, float) else (Fraction(other), self)

    def __radd__(self, other: Any) -> Any:
        return operator.add(*self._like(other)) if _is_number(other) else NotImplemented

    def __rsub__(self, other: Any) -> Any:
        return operator.sub(*self._like(other)) if _is_number(other) else NotImplemented

    def __rmul__(self, other: Any) -> Any:
        return operator.mul(*self._like(other)) if _is_number(other) else NotImplemented

    def __rtruediv__(self, other: Any) -> Any:
        return operator.truediv(*self._like(other)) if _is_number(other) else NotImplemented

    def __rfloordiv__(self, other: Any) -> Any:
        return operator.floordiv(*self._like(other)) if _is_number(other) else NotImplemented

    def __rmod__(self, other: Any) -> Any:
        return operator.mod(*self._like(other)) if _is_number(other) else NotImplemented

    def __rdivmod__(self, other: Any) -> Any:
        return (other // self, other % self) if _is_number(other) else NotImplemented

    def __rpow__(self, other: Any) -> Any:
        if not _is_number(other):
            return NotImplemented
        return other**self._top if self._bottom == 1 and self._top >= 0 else operator.pow(*self._like(other))

    def _sides(self, other: Any) -> tuple[Any, Any]:
        """Two numbers that compare as this and the other do."""
        near, far = float(self), float(other)
        # Rounding keeps the order, so only a tie needs the exact values.
        return (near, far) if near != far else ((self - Fraction(other))._top, 0)

    def __eq__(self, other: object) -> Any:
        return operator.eq(*self._sides(other)) if _is_number(other) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return operator.lt(*self._sides(other)) if _is_number(other) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return operator.le(*self._sides(other)) if _is_number(other) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return operator.gt(*self._sides(other)) if _is_number(other) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return operator.ge(*self._sides(other)) if _is_number(other) else NotImplemented
