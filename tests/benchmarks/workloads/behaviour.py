"""A behaviour tree whose leaves hold functions and lambdas."""

from collections.abc import Callable
from enum import Enum


class Status(Enum):
    OK = 1
    FAIL = 2
    RUNNING = 3


class Agent:
    def __init__(self, x: float) -> None:
        self.x = x
        self.energy = 50
        self.meals = 0


class Node:
    def tick(self, agent: Agent) -> Status:
        raise NotImplementedError


class Sequence(Node):
    def __init__(self, *children: Node) -> None:
        self.children = children

    def tick(self, agent: Agent) -> Status:
        for child in self.children:
            status = child.tick(agent)
            if status != Status.OK:
                return status
        return Status.OK


class Selector(Node):
    def __init__(self, *children: Node) -> None:
        self.children = list(children)

    def tick(self, agent: Agent) -> Status:
        for child in self.children:
            status = child.tick(agent)
            if status is not Status.FAIL:
                return status
        return Status.FAIL


class Condition(Node):
    def __init__(self, test: Callable[[Agent], bool]) -> None:
        self.test = test

    def tick(self, agent: Agent) -> Status:
        return Status.OK if self.test(agent) else Status.FAIL


class Action(Node):
    def __init__(self, fn: Callable[[Agent], Status]) -> None:
        self.fn = fn

    def tick(self, agent: Agent) -> Status:
        return self.fn(agent)


def eat(a: Agent) -> Status:
    a.energy += 30
    a.meals += 1
    return Status.OK


def walk_home(a: Agent) -> Status:
    a.x -= 0.75
    return Status.OK if a.x <= 0 else Status.RUNNING


def wander(a: Agent) -> Status:
    a.x += 0.5
    a.energy -= 1
    return Status.RUNNING


def run() -> int:
    tree = Selector(
        Sequence(Condition(lambda a: a.energy < 20), Action(walk_home), Action(eat)),
        Sequence(Condition(lambda a: a.x < 100.0), Action(wander)),
    )
    agents = [Agent(i * 0.5) for i in range(100)]
    for _ in range(4000):
        for agent in agents:
            tree.tick(agent)
    return sum(a.meals for a in agents)
