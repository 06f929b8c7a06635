"""__init__ may use self before super().__init__, call it late, by name, or not at all."""

from dataclasses import dataclass, field, InitVar, KW_ONLY, asdict, astuple, fields, replace


class Base:
    def __init__(self, hp: int = 1) -> None:
        self.hp = hp + self.extra()

    def extra(self) -> int:
        return 0


class Late(Base):
    def __init__(self, armour: int) -> None:
        self.armour = armour
        super().__init__(hp=5)

    def extra(self) -> int:
        return self.armour


class Named(Base):
    def __init__(self) -> None:
        Base.__init__(self, 7)

    def reset(self) -> None:
        self.hp = 0


class Quick:
    def __init__(self, a: int) -> None:
        self.a = a
        if a:
            return
        self.a = -1


@dataclass(order=True)
class Job:
    rank: int
    name: str = field(compare=False, default="j")
    _: KW_ONLY
    speed: float = 1.0
    seed: InitVar[int] = 2
    at: tuple[float, float] = (0.0, 1.0)
    tags: list[str] = field(default_factory=list)

    def __post_init__(self, seed: int) -> None:
        self.rank *= seed


@dataclass(frozen=True)
class Norm:
    x: int
    size: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", abs(self.x))


@dataclass
class OnBase(Base):
    tag: str


class FromData(Job):
    def __init__(self) -> None:
        super().__init__(4, speed=2.0)


def run() -> str:
    job = Job(1, speed=2.0, seed=3, at=(0.5, 1.0))
    return f"{Late(2).hp} {Named().hp} {Quick(0).a} {Quick(2).a} {job} {sorted([Job(2), Job(1)])} {asdict(job)} {astuple(job)} {[f.name for f in fields(job)]} {Norm(-2)} {replace(Norm(1), x=-5)} {OnBase('t')} {FromData()}"
