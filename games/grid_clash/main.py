"""Connects the rules to the scene, the HUD and the player's input."""

from gridbuild.engine import Actions, Frame, Hud, Loop, Pointer, Stage, expose

from .camera import frame_board, make_camera
from .clash import Clash, Phase
from .scene import BoardScene

STATUS = {
    Phase.PLAYER_TURN: "Your turn — place an X",
    Phase.CPU_TURN: "CPU is thinking...",
    Phase.PLAYER_WON: "You win — clean line.",
    Phase.CPU_WON: "CPU wins — try the rematch.",
    Phase.DRAW: "Draw — board is full.",
}

actions = Actions({"restart": ["r"]})
loop = Loop(actions, step=0.02)
clash = Clash(loop)
view = BoardScene()
camera = make_camera()
stage = Stage(view.scene, camera)
pointer = Pointer(stage)
hud = Hud()


def playable_cell() -> int | None:
    """The cell under the pointer, if the player may take it now."""
    meshes = [tile.mesh for tile in view.tiles]
    picked = pointer.pick(meshes)
    if picked is None:
        return None
    cell = meshes.index(picked)
    return cell if clash.can_play(cell) else None


def click() -> None:
    cell = playable_cell()
    if cell is not None:
        clash.play(cell)


def resize() -> None:
    frame_board(camera, stage.width, stage.height, hud.element("panel").getBoundingClientRect().bottom)


def draw(frame: Frame) -> None:
    # Worked out at each frame, because the turn can change under a mouse that is at rest.
    hovered = playable_cell() if pointer.hovering else None
    view.draw(frame, clash.board, hovered)
    stage.renderer.domElement.style.cursor = "default" if hovered is None else "pointer"
    hud.set_text("status", STATUS[clash.phase])
    hud.set_class("status", "cpu", clash.phase in (Phase.CPU_TURN, Phase.CPU_WON))
    hud.set_class("status", "over", clash.phase not in (Phase.PLAYER_TURN, Phase.CPU_TURN))
    hud.set_class("status", "draw", clash.phase is Phase.DRAW)
    hud.set_text("player", f"Player: {clash.score.player}")
    hud.set_text("cpu", f"CPU: {clash.score.cpu}")
    hud.set_text("draws", f"Draws: {clash.score.draws}")


actions.on_press("restart", clash.restart)
pointer.on_click(click)
stage.on_resize(resize)
expose("board", lambda: "".join(mark.value if mark else "." for mark in clash.board.cells))
expose("highlighted", lambda: [tile.cell for tile in view.tiles if tile.highlight > 0.5])
stage.run(loop, draw)
