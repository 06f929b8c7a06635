"""What is kept between visits."""

from dataclasses import dataclass, field

from .rules import Run


@dataclass
class Record:
    seconds: float
    has_all_coins: bool
    is_quick: bool

    @property
    def stars(self) -> int:
        """One is for finishing."""
        return 1 + self.has_all_coins + self.is_quick


def record_of(run: Run) -> Record:
    return Record(run.seconds, run.collected == len(run.coins), run.seconds < run.level.par)


@dataclass
class Progress:
    # By the level's number, from 0.
    records: dict[int, Record] = field(default_factory=dict)

    def is_open(self, number: int) -> bool:
        return number == 0 or number - 1 in self.records

    def add(self, number: int, new: Record) -> None:
        """Stars add up over several tries."""
        old = self.records.get(number, new)
        best = min(old.seconds, new.seconds)
        self.records[number] = Record(best, old.has_all_coins or new.has_all_coins, old.is_quick or new.is_quick)


@dataclass
class Settings:
    music: float = 0.5
    effects: float = 0.8
    shake: bool = True


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
