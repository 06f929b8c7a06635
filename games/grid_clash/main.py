"""Connects the rules to the scene, the HUD and the player's input."""

from gridbuild.dom import window
from gridbuild.engine import Actions, Frame, Hud, Loop, Pointer, Stage, expose

from .camera import frame_board, make_camera
from .cells import KEYS, CellControls
from .clash import Clash, Phase
from .scene import BoardScene

STATUS = {
    Phase.PLAYER_TURN: "Your turn — place an X",
    Phase.CPU_TURN: "CPU is thinking...",
    Phase.PLAYER_WON: "You win — clean line.",
    Phase.CPU_WON: "CPU wins — try the rematch.",
    Phase.DRAW: "Draw — board is full.",
}

actions = Actions(KEYS | {"restart": ["r"]})
loop = Loop(actions, step=0.02)
clash = Clash(loop)
view = BoardScene()
camera = make_camera()
stage = Stage(view.scene, camera)
pointer = Pointer(stage)
hud = Hud()
cells = CellControls(clash, actions, hud)
pressed_cell: int | None = None


def cell_under_pointer() -> int | None:
    meshes = [tile.mesh for tile in view.tiles]
    picked = pointer.pick(meshes)
    return None if picked is None else meshes.index(picked)


def press() -> None:
    global pressed_cell
    pressed_cell = cell_under_pointer()
    cells.hide_cursor()


def release() -> None:
    """A press may slide about its tile, and sliding off takes it back."""
    if pressed_cell is not None and pressed_cell == cell_under_pointer():
        clash.play(pressed_cell)


def resize() -> None:
    board_top = window.getComputedStyle(hud.element("panel")).getPropertyValue("--board-top")
    frame_board(camera, stage.width, stage.height, float(board_top))


def draw(frame: Frame) -> None:
    # Worked out at each frame, because the turn can change under a mouse that is at rest.
    hovered = cell_under_pointer() if pointer.hovering else None
    offered = [cell for cell in (hovered, cells.cursor) if cell is not None and clash.can_play(cell)]
    view.draw(frame, clash.board, offered, cells.cursor)
    stage.renderer.domElement.style.cursor = "pointer" if hovered in offered else "default"
    cells.draw()
    hud.set_text("status", STATUS[clash.phase])
    hud.set_class("status", "cpu", clash.phase in (Phase.CPU_TURN, Phase.CPU_WON))
    hud.set_class("status", "over", clash.is_over)
    hud.set_class("status", "draw", clash.phase is Phase.DRAW)
    hud.set_text("player", f"Player: {clash.score.player}")
    hud.set_text("cpu", f"CPU: {clash.score.cpu}")
    hud.set_text("draws", f"Draws: {clash.score.draws}")


actions.on_press("restart", clash.restart)
hud.on_click("restart", clash.restart)
pointer.on_press(press)
pointer.on_release(release)
stage.on_resize(resize)
expose("board", lambda: "".join(mark.value if mark else "." for mark in clash.board.cells))
expose("highlighted", lambda: [tile.cell for tile in view.tiles if tile.highlight > 0.5])
expose("cursor", lambda: cells.cursor)
stage.run(loop, draw)
