"""The rules of 3D Snake. Nothing here knows about drawing or the browser."""

import random

from .grid import ALL_CELLS, Cell, Direction

MOVE_SECONDS = 0.18
READY_SECONDS = 1.5  # the first wall is under two seconds away, so the player gets a moment to look around
MAX_QUEUED_TURNS = 2


class Snake:
    def __init__(self) -> None:
        self.cells = [Cell(0, 0, 3), Cell(0, 0, 4), Cell(0, 0, 5)]  # head first
        self.tail_was = self.cells[-1]
        self.heading = Direction.NORTH
        self.turns: list[Direction] = []

    @property
    def head(self) -> Cell:
        return self.cells[0]

    def can_enter(self, cell: Cell) -> bool:
        """The cell that the tail is about to leave still counts as taken."""
        return cell.in_arena and cell not in self.cells

    def steer(self, direction: Direction) -> None:
        """Queue a turn, unless it repeats or reverses the move before it."""
        before = self.turns[-1] if self.turns else self.heading
        if direction not in (before, before.opposite) and len(self.turns) < MAX_QUEUED_TURNS:
            self.turns.append(direction)

    def keep_heading(self) -> None:
        self.turns.clear()

    def next_heading(self) -> Direction:
        return self.turns.pop(0) if self.turns else self.heading

    def move(self, heading: Direction, grow: bool) -> None:
        self.heading = heading
        self.cells.insert(0, self.head.neighbor(heading))
        self.tail_was = self.cells[-1] if grow else self.cells.pop()


class Round:
    """One life of the snake, from the start cells to a crash or a full arena."""

    def __init__(self) -> None:
        self.snake = Snake()
        self.food = free_cell(self.snake)
        self.score = 0
        self.moves = 0
        self.over = False
        self.until_move = READY_SECONDS

    @property
    def waiting(self) -> bool:
        return self.moves == 0 and not self.over

    def glide(self, later: float = 0.0) -> float:
        """The share of its latest move that the snake has covered, `later` seconds after the last update."""
        if self.waiting or self.over:
            return 1.0
        return 1.0 - (self.until_move - later) / MOVE_SECONDS

    def update(self, seconds: float) -> None:
        self.until_move -= seconds
        while self.until_move <= 0 and not self.over:
            self.until_move += MOVE_SECONDS
            self.advance()

    def advance(self) -> None:
        """Move one cell."""
        heading = self.snake.next_heading()
        ahead = self.snake.head.neighbor(heading)
        if not self.snake.can_enter(ahead):
            self.over = True
            return
        eats = ahead == self.food
        self.snake.move(heading, grow=eats)
        self.moves += 1
        if eats:
            self.score += 1
            self.food = free_cell(self.snake)
            self.over = self.food is None


def free_cell(snake: Snake) -> Cell | None:
    """A random cell that the snake is not on, or None when it fills the arena."""
    taken = set(snake.cells)
    free = [cell for cell in ALL_CELLS if cell not in taken]
    return random.choice(free) if free else None
