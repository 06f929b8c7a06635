"""A heap of ordered dataclasses."""

import heapq
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    MOVE = auto()
    HIT = auto()
    REST = auto()


@dataclass(order=True)
class Event:
    at: float
    serial: int
    kind: Kind = field(compare=False)
    actor: int = field(compare=False)


DELAY = {Kind.MOVE: 1.25, Kind.HIT: 2.5, Kind.REST: 0.75}
NEXT = {Kind.MOVE: Kind.HIT, Kind.HIT: Kind.REST, Kind.REST: Kind.MOVE}


def run() -> int:
    queue = [Event(n * 0.125, n, Kind.MOVE, n) for n in range(300)]
    heapq.heapify(queue)
    hits = [0] * 300
    for serial in range(300, 120000):
        event = heapq.heappop(queue)
        if event.kind is Kind.HIT:
            hits[event.actor] += 1
        heapq.heappush(
            queue, Event(event.at + DELAY[event.kind] * (1 + event.actor % 4), serial, NEXT[event.kind], event.actor)
        )
    return sum(n * count for n, count in enumerate(hits))
