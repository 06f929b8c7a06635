"""The toolchain's quick `dataclass` makes the same records as the standard one."""

import dataclasses
from dataclasses import field

import pytest

from gridbuild.support.dataclass import dataclass


def classes(decorator):
    @decorator(kw_only=True)
    class Base:
        named: int
        extra: list = field(default_factory=list)

    @decorator
    class Record(Base):
        first: int
        second: str = "two"
        late: int = field(init=False)

        def __post_init__(self):
            self.late = self.first + 1

    class Plain(Record):
        pass

    return Plain, Record, Base


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ((1,), {"named": 2}),
        ((1, "b"), {"named": 2, "extra": [3]}),
        ((), {"named": 2}),
        ((1,), {}),
        ((1, "b", 2), {"named": 2}),
        ((1,), {"named": 2, "late": 3}),
    ],
)
def test_a_call_gives_the_same_fields_or_fails_alike(given, named):
    def outcome(cls):
        try:
            return vars(cls(*given, **named))
        except TypeError:
            return TypeError

    for ours, standard in zip(classes(dataclass), classes(dataclasses.dataclass), strict=True):
        assert [outcome(ours), outcome(ours)] == [outcome(standard)] * 2


def test_each_record_has_its_own_default_list():
    base = classes(dataclass)[-1]
    assert base(named=1).extra is not base(named=1).extra
