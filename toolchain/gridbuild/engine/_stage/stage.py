"""The stage: a renderer whose canvas and camera follow the window, and the place where a game is started."""

from collections.abc import Callable
from typing import Final, final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import ActionDown, ActionUp, GraphicsRestored, Input, Resize
from gridbuild.engine._input.controls import feed_actions
from gridbuild.engine._owners.handles import PAUSED, Handle, Signal, keep_in
from gridbuild.engine._stage.frames import Frames
from gridbuild.engine._stage.restore import keep_graphics, unrecorded
from gridbuild.engine._time.frame import Frame
from gridbuild.engine._time.loop import Loop
from gridbuild.three import Camera, OrthographicCamera, PerspectiveCamera, Scene, Vector3, WebGLRenderer


class WebGLUnavailableError(RuntimeError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        # The host shows this in place of its usual message.
        self._for_player = text


@final
class ScreenPoint:
    """A place on the stage, in CSS pixels from its top left corner."""

    def __init__(self, x: float, y: float, in_front: bool, on_screen: bool) -> None:
        self.x: Final = x
        self.y: Final = y
        # When a point is behind a perspective camera, x and y are mirrored through the middle of the stage.
        self.in_front: Final = in_front
        self.on_screen: Final = on_screen


def _make_renderer(size: Resize, antialias: bool, pixel_ratio: float) -> WebGLRenderer:
    renderer = host.new_renderer(size.width * pixel_ratio, size.height * pixel_ratio, antialias)
    if renderer is None:
        raise WebGLUnavailableError(
            "This game needs WebGL 2. Turn on hardware acceleration in your browser's settings, or try another browser."
        )
    return renderer


def _press(action: str) -> None:
    host.post(ActionDown(action, "code", None))


def _release(action: str) -> None:
    host.post(ActionUp(action, "code"))


@final
class Stage:
    """Fills the window with what `camera` sees of `scene`, and runs the game's loop."""

    def __init__(self, scene: Scene, camera: Camera, *, antialias: bool = True, max_pixel_ratio: float = 2.0) -> None:
        self.scene: Final = scene
        self.camera: Final = camera
        size = host.stage_size()
        renderer = _make_renderer(size, antialias, min(size.pixel_ratio, max_pixel_ratio))
        self.renderer: Final = renderer
        self._antialias = antialias
        self._max_pixel_ratio = max_pixel_ratio
        self._width = 0
        self._height = 0
        self._pixel_ratio = 0.0
        self._resized: Signal[None] = Signal(PAUSED)
        self._restored: Signal[None] = Signal(PAUSED)
        # The last is in use.
        self._renders: list[Callable[[], object]] = [lambda: renderer.render(scene, camera)]
        self._running = False
        self.on_restore(keep_graphics(renderer, scene))
        # Counted by the frame, not by the call, so that shadows and every pass are included.
        renderer.info.autoReset = False
        host.show_canvas(renderer.domElement)
        host.receive(self._receive)
        self._fit(size)

    @property
    def width(self) -> int:
        """In CSS pixels."""
        return self._width

    @property
    def height(self) -> int:
        """In CSS pixels."""
        return self._height

    def on_resize(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` now and whenever the size changes. It may change the camera's field of view."""
        handle = self._resized.connect(lambda _: handler())
        handler()
        self._update_projection()
        return handle

    def on_restore(self, handler: Callable[[], object]) -> Handle:
        """Call `handler` when a lost WebGL context is back, to draw again what was built up in a render target."""
        return self._restored.connect(lambda _: handler())

    def render_with(self, render: Callable[[], object]) -> Handle:
        """Render each frame by calling `render`, until that is cancelled: for post-processing, or a second camera."""
        return keep_in(self._renders, lambda: render())

    def project(self, point: Vector3) -> ScreenPoint:
        """Where a point of the world appears on the stage."""
        self.camera.updateWorldMatrix(True, False)
        seen = point.clone().applyMatrix4(self.camera.matrixWorldInverse)
        in_front = seen.z < 0.0
        seen.applyMatrix4(self.camera.projectionMatrix)
        on_screen = in_front and abs(seen.x) <= 1.0 and abs(seen.y) <= 1.0
        return ScreenPoint((1.0 + seen.x) * self._width / 2, (1.0 - seen.y) * self._height / 2, in_front, on_screen)

    def run(self, loop: Loop, draw: Callable[[Frame], object] | None = None) -> None:
        """Start the game and return. Each frame advances `loop`, calls `draw` and renders the scene."""
        if self._running:
            raise RuntimeError("the stage is already running: call run() once")
        self._running = True
        feed_actions(loop.actions)
        frames = Frames(loop, draw, self._render_frame)
        host.connect(
            renderer=self.renderer,
            scene=self.scene,
            camera=self.camera,
            actions=[[name, *action.keys] for name, action in loop.actions._actions.items()],
            on_step=loop.on_step,
            press=_press,
            release=_release,
            advance=host.tick,
            render=frames.render,
            project=self._project_for_driver,
            timings=frames.timings,
        )

    def _project_for_driver(self, x: float, y: float, z: float) -> ScreenPoint:
        host.sample()
        return self.project(Vector3(x, y, z))

    def _render_frame(self) -> None:
        self.renderer.info.reset()
        # What each frame draws is never lost for long.
        unrecorded(self._renders[-1])

    def _receive(self, record: Input) -> None:
        if isinstance(record, Resize):
            self._fit(record)
        elif isinstance(record, GraphicsRestored):
            self._restored.emit(None)

    def _fit(self, size: Resize) -> None:
        width, height = size.width, size.height
        pixel_ratio = min(size.pixel_ratio, self._max_pixel_ratio)
        if width == self._width and height == self._height and pixel_ratio == self._pixel_ratio:
            return
        self._width = width
        self._height = height
        self._pixel_ratio = pixel_ratio
        self.renderer.setDrawingBufferSize(width, height, pixel_ratio)
        self._shape_camera(width / height)
        self._resized.emit(None)
        self._update_projection()

    def _shape_camera(self, aspect: float) -> None:
        """Keep the height of the view, and let its width follow the window."""
        camera = self.camera
        if isinstance(camera, PerspectiveCamera):
            camera.aspect = aspect
        elif isinstance(camera, OrthographicCamera):
            middle = (camera.left + camera.right) / 2
            half_width = abs(camera.top - camera.bottom) * aspect / 2
            camera.left = middle - half_width
            camera.right = middle + half_width

    def _update_projection(self) -> None:
        camera = self.camera
        if isinstance(camera, (PerspectiveCamera, OrthographicCamera)):
            camera.updateProjectionMatrix()
