"""The calendar of the time module. Its clocks are in runtime/modules/clock.js."""

import math
import time
from typing import NamedTuple

from gridbuild.compiler.stdlib.system._calendar import local_fields, utc_fields

_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February March April May June July August September October November December"
_COMPOUND = "c%a %b %e %H:%M:%S %Y|D%m/%d/%y|x%m/%d/%y|F%Y-%m-%d|R%H:%M|T%H:%M:%S|X%H:%M:%S"


class struct_time(NamedTuple):
    tm_year: int
    tm_mon: int
    tm_mday: int
    tm_hour: int
    tm_min: int
    tm_sec: int
    tm_wday: int
    tm_yday: int
    tm_isdst: int

    def __repr__(self) -> str:
        fields = [f"{self._fields[at]}={value}" for at, value in enumerate(self)]
        return f"time.struct_time({', '.join(fields)})"


def _whole(seconds: float | None) -> int:
    return math.floor(time.time() if seconds is None else seconds)


def gmtime(seconds: float | None = None, /) -> struct_time:
    return struct_time(*utc_fields(_whole(seconds)))


def localtime(seconds: float | None = None, /) -> struct_time:
    return struct_time(*local_fields(_whole(seconds)))


def _field(letter: str, moment: tuple[int, ...]) -> str:
    year, month, day, hour, minute, second, weekday, yearday, _ = moment
    numbers = {"d": day, "H": hour, "I": hour % 12 or 12, "m": month, "M": minute, "S": second, "y": year % 100}
    if letter in numbers:
        return str(numbers[letter]).zfill(2)
    day_name, month_name = _DAYS.split()[weekday], _MONTHS.split()[month - 1]
    texts = {"a": day_name[:3], "A": day_name, "b": month_name[:3], "B": month_name, "Y": str(year), "%": "%"}
    texts.update(e=str(day).rjust(2), j=str(yearday).zfill(3), p="AM" if hour < 12 else "PM", w=str((weekday + 1) % 7))
    if letter in texts:
        return texts[letter]
    for compound in _COMPOUND.split("|"):
        if compound[0] == letter:
            return strftime(compound[1:], moment)
    raise NotImplementedError(f"`%{letter}` is not available in game code")


def strftime(format: str, moment: tuple[int, ...] | None = None, /) -> str:
    fields = localtime() if moment is None else moment
    letters = iter(format)
    return "".join([_field(next(letters, "%"), fields) if letter == "%" else letter for letter in letters])


def asctime(moment: tuple[int, ...] | None = None, /) -> str:
    return strftime("%c", moment)


def ctime(seconds: float | None = None, /) -> str:
    return asctime(localtime(seconds))
