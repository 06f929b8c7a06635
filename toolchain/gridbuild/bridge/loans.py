"""Python's objects that JavaScript holds, each under a number until that has come back as often as it went."""

import itertools
import operator
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from gridbuild.bridge.realm import Realm
from gridbuild.bridge.shapes import Shape


@dataclass
class Loan:
    """One of Python's objects that JavaScript holds."""

    value: Any
    key: Hashable
    number: int
    shape: Shape
    realm: Realm
    count: int = 0
    # A list's items, as JavaScript last got them.
    sent: list[Any] | None = None
    is_crossing: bool = False

    @property
    def is_unchanged(self) -> bool:
        sent = self.sent or []
        return len(sent) == len(self.value) and all(map(operator.is_, sent, self.value))


class Loans:
    def __init__(self) -> None:
        self._by_number: dict[int, Loan] = {}
        self._by_key: dict[Hashable, Loan] = {}
        self._numbers = itertools.count(1)

    def __getitem__(self, number: int) -> Loan:
        if number not in self._by_number:
            raise ReferenceError("this object belongs to a game that has been closed")
        return self._by_number[number]

    def lend(self, value: object, shape: Shape, key: Hashable) -> Loan:
        """Values with one `key` are one object to JavaScript. Without a key, identity decides."""
        key = Realm.current, id(value) if key is None else key
        loan = self._by_key.get(key)
        if loan is None:
            loan = self._by_key[key] = Loan(value, key, next(self._numbers), shape, Realm.current)
            self._by_number[loan.number] = loan
        loan.count += 1
        return loan

    def give_back(self, number: int, count: int) -> None:
        if loan := self._by_number.get(number):
            loan.count -= count
            if loan.count <= 0:
                del self._by_number[number], self._by_key[loan.key]

    def end_all(self, realm: Realm) -> None:
        for loan in [loan for loan in self._by_number.values() if loan.realm is realm]:
            self.give_back(loan.number, loan.count)
