"""The board for a player with a keyboard or a screen reader: a cursor, and a named button for each cell."""

from gridbuild.engine import Actions, Hud

from .clash import Clash
from .rules import CENTER, neighbor

NAMES = [f"{row} {column}" for row in ("top", "middle", "bottom") for column in ("left", "centre", "right")]
KEYS = {
    "left": ["ArrowLeft"],
    "right": ["ArrowRight"],
    "up": ["ArrowUp"],
    "down": ["ArrowDown"],
    "place": ["Enter", "NumpadEnter", "Space"],
} | {f"cell-{cell}": [f"Digit{cell + 1}", str(cell + 1)] for cell in range(9)}


class CellControls:
    """The cursor's button has the focus, so a screen reader names each cell that the cursor comes to."""

    def __init__(self, clash: Clash, actions: Actions, hud: Hud) -> None:
        self._clash = clash
        self._hud = hud
        self._cell = CENTER
        self._shown = False
        actions.on_press("left", lambda: self._move(-1, 0))
        actions.on_press("right", lambda: self._move(1, 0))
        actions.on_press("up", lambda: self._move(0, -1))
        actions.on_press("down", lambda: self._move(0, 1))
        actions.on_press("place", self._place)
        for cell in range(9):
            self._connect(cell, actions)

    @property
    def cursor(self) -> int | None:
        """Its cell, while the player uses the keyboard and the round goes on."""
        return self._cell if self._shown and not self._clash.is_over else None

    def hide_cursor(self) -> None:
        self._shown = False

    def draw(self) -> None:
        for cell, mark in enumerate(self._clash.board.cells):
            self._hud.set_text(f"cell-{cell}", f"{cell + 1}, {NAMES[cell]}: {mark.value if mark else 'empty'}")
        reply = self._clash.last_reply
        self._hud.set_text("reply", "" if reply is None else f"CPU took {reply + 1}, {NAMES[reply]}.")

    def _connect(self, cell: int, actions: Actions) -> None:
        def play() -> None:
            self._clash.play(cell)
            self._go_to(cell)

        actions.on_press(f"cell-{cell}", play)
        self._hud.on_click(f"cell-{cell}", play)

    def _go_to(self, cell: int) -> None:
        self._cell = cell
        self._shown = True
        self._hud.element(f"cell-{cell}").focus()

    def _move(self, across: int, down: int) -> None:
        self._go_to(neighbor(self._cell, across, down))

    def _place(self) -> None:
        # No X goes where the player cannot see the cursor.
        if self._shown:
            self._clash.play(self._cell)
        self._go_to(self._cell)
