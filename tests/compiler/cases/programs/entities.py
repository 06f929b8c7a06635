"""An entity-component-system world, built on protocols and generics."""

from __future__ import annotations

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, field, fields
from random import Random
from typing import Any, Generic, Protocol, TypeVar, cast, overload, runtime_checkable

A = TypeVar("A")
B = TypeVar("B")
K = TypeVar("K", bound=Hashable)
N = TypeVar("N", int, float)
Entity = int


def clamp(value: N, low: N, high: N) -> N:
    return low if value < low else high if value > high else value


def group(items: Iterable[A], key: Callable[[A], K]) -> Mapping[K, list[A]]:
    groups: dict[K, list[A]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


@dataclass
class Position:
    x: int = 0
    y: int = 0


@dataclass
class Velocity:
    dx: int
    dy: int


@dataclass
class Health:
    points: int
    scars: list[Entity] = field(default_factory=list)

    def describe(self) -> str:
        return "♥" * self.points or "dead"


@runtime_checkable
class Described(Protocol):
    def describe(self) -> str: ...


class System(Protocol):
    priority: int

    def __call__(self, world: World, /, *, tick: int) -> None: ...


class Store(Generic[A]):
    def __init__(self) -> None:
        self.__items: OrderedDict[Entity, A] = OrderedDict()

    def __len__(self) -> int:
        return len(self.__items)

    def __contains__(self, entity: object) -> bool:
        return entity in self.__items

    def __getitem__(self, entity: Entity) -> A:
        return self.__items[entity]

    def __setitem__(self, entity: Entity, item: A) -> None:
        self.__items[entity] = item
        self.__items.move_to_end(entity, last=False)

    def __delitem__(self, entity: Entity) -> None:
        self.__items.pop(entity, None)

    def __iter__(self) -> Iterator[Entity]:
        return iter(list(self.__items.keys()))


class World:
    def __init__(self, *systems: System) -> None:
        self.stores: defaultdict[type, Store[Any]] = defaultdict(Store)
        self.systems = sorted(systems, key=lambda system: -system.priority)
        self.last = 0
        self.log: list[str] = []

    def spawn(self, *parts: object) -> Entity:
        self.last += 1
        for part in parts:
            self.stores[type(part)][self.last] = part
        return self.last

    def get(self, entity: Entity, kind: type[A]) -> A | None:
        store = cast("Store[A]", self.stores[kind])
        return store[entity] if entity in store else None

    @overload
    def query(self, a: type[A], /) -> Iterator[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> Iterator[tuple[Entity, A, B]]: ...
    def query(self, *kinds: type) -> Iterator[tuple[Any, ...]]:
        stores = [self.stores[kind] for kind in kinds]
        for entity in min(stores, key=len):
            if all(entity in store for store in stores):
                yield entity, *(store[entity] for store in stores)


class Movement:
    priority = 10

    def __call__(self, world: World, /, *, tick: int) -> None:
        for _, at, speed in world.query(Position, Velocity):
            wanted = at.x + speed.dx, at.y + speed.dy
            at.x, at.y = (clamp(n, -3, 3) for n in wanted)
            if astuple(at) != wanted:
                speed.dx, speed.dy = -speed.dy, speed.dx


@dataclass
class Collisions:
    damage: int
    priority: int = 5

    def __call__(self, world: World, /, *, tick: int) -> None:
        for cell, crowd in group(world.query(Position), lambda row: (row[1].x, row[1].y)).items():
            for entity, _ in crowd if len(crowd) > 1 else ():
                if health := world.get(entity, Health):
                    health.points -= self.damage
                    health.scars.extend(other for other, _ in crowd if other != entity)
                    world.log.append(f"t{tick} {entity} bumps at {cell}: {health}")


class Reaper:
    def __init__(self) -> None:
        self.priority = 0

    def __call__(self, world: World, /, *, tick: int) -> None:
        for entity in [e for e, health in world.query(Health) if health.points <= 0]:
            for store in world.stores.values():
                del store[entity]
            world.log.append(f"t{tick} {entity} removed")


def run() -> str:
    rng = Random(11)
    world = World(Reaper(), Collisions(damage=2), Movement())
    for n in range(14):
        parts: list[object] = [Position(*rng.sample(range(-3, 4), k=2)), Health(rng.randint(3, 12))]
        if n % 4:
            parts.append(Velocity(**{f.name: rng.choice([-1, 0, 1]) for f in fields(Velocity)}))
        world.spawn(*parts)
    for tick in range(30):
        for system in world.systems:
            system(world, tick=tick)
    for kind, store in world.stores.items():
        shown = (part.describe() if isinstance(part := store[e], Described) else str(part) for e in store)
        world.log.append(f"{kind.__name__} x{len(store)}: {', '.join(shown)}")
    world.log.append(f"{clamp(2.75, 0.5, 1.5)} {bool(Store[int]())}")
    return "\n".join(world.log)
