"""The canvas that shows a scene."""

from collections.abc import Callable
from typing import Final, final

from gridbuild.dom import HTMLElement, ResizeObserver, document, window
from gridbuild.engine._host.driver import connect, is_manual
from gridbuild.engine._input.controls import Controls
from gridbuild.engine._stage.frames import Frames
from gridbuild.engine._time.loop import Frame, Loop
from gridbuild.three import Camera, OrthographicCamera, PerspectiveCamera, Scene, Vector3, WebGLRenderer


class WebGLUnavailableError(RuntimeError):
    """The page shows this error's text to the player: page.js knows it by its name."""


@final
class ScreenPoint:
    """A place on the stage, in CSS pixels from its top left corner."""

    def __init__(self, x: float, y: float, in_front: bool, on_screen: bool) -> None:
        self.x: Final = x
        self.y: Final = y
        # When a point is behind a perspective camera, x and y are mirrored through the middle of the stage.
        self.in_front: Final = in_front
        self.on_screen: Final = on_screen


def _make_renderer(holder: HTMLElement, antialias: bool, pixel_ratio: float) -> WebGLRenderer:
    # Each later change of size makes the browser allocate the canvas's buffers again.
    canvas = document.createElement("canvas")
    canvas.width = int(holder.clientWidth * pixel_ratio)
    canvas.height = int(holder.clientHeight * pixel_ratio)
    try:
        return WebGLRenderer(canvas=canvas, antialias=antialias)
    except Exception as error:
        raise WebGLUnavailableError(
            "This game needs WebGL 2. Turn on hardware acceleration in your browser's settings, or try another browser."
        ) from error


@final
class Stage:
    """Fills the window with what `camera` sees of `scene`, and runs the game's loop."""

    def __init__(self, scene: Scene, camera: Camera, *, antialias: bool = True, max_pixel_ratio: float = 2.0) -> None:
        self.scene: Final = scene
        self.camera: Final = camera
        self._holder = document.getElementById("stage") or document.body
        self.renderer: Final = _make_renderer(self._holder, antialias, min(window.devicePixelRatio, max_pixel_ratio))
        self._max_pixel_ratio = max_pixel_ratio
        self._width = 0
        self._height = 0
        self._pixel_ratio = 0.0
        self._may_have_resized = True
        self._resize_handlers: list[Callable[[], object]] = []
        self._render: Callable[[], object] = lambda: self.renderer.render(scene, camera)
        self._running = False
        self._holder.append(self.renderer.domElement)
        # Counted by the frame, not by the call, so that shadows and every pass are included.
        self.renderer.info.autoReset = False
        ResizeObserver(lambda entries: self._note_resize()).observe(self._holder)
        self._fit()

    @property
    def width(self) -> int:
        """In CSS pixels."""
        return self._width

    @property
    def height(self) -> int:
        """In CSS pixels."""
        return self._height

    def on_resize(self, handler: Callable[[], object]) -> None:
        """Call `handler` now and whenever the size changes. It may change the camera's field of view."""
        self._resize_handlers.append(handler)
        handler()
        self._update_projection()

    def render_with(self, render: Callable[[], object]) -> None:
        """Render each frame by calling `render`: for post-processing, or a second camera."""
        self._render = render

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
        Controls(loop.actions)
        frames = Frames(loop, self.renderer.domElement, self._fit, draw, self._render_frame)
        if not is_manual():
            frames.start()
        connect(
            renderer=self.renderer,
            scene=self.scene,
            camera=self.camera,
            on_step=loop.on_step,
            actions={name: action.keys for name, action in loop.actions._actions.items()},
            press=loop.actions.press,
            release=loop.actions.release,
            advance=frames.advance,
            draw=lambda: frames.show(0.0),
            project=self._project_for_driver,
            timings=frames.timings,
        )

    def _project_for_driver(self, x: float, y: float, z: float) -> ScreenPoint:
        self._fit()
        return self.project(Vector3(x, y, z))

    def _render_frame(self) -> None:
        self.renderer.info.reset()
        self._render()

    def _note_resize(self) -> None:
        self._may_have_resized = True

    def _fit(self) -> None:
        """Follow the window. This waits for a frame, because resizing a canvas blanks it."""
        pixel_ratio = min(window.devicePixelRatio, self._max_pixel_ratio)
        # Measuring makes the browser lay the page out. A test does not wait to be told of a new size.
        if not (self._may_have_resized or pixel_ratio != self._pixel_ratio or is_manual()):
            return
        self._may_have_resized = False
        width = max(1, self._holder.clientWidth)
        height = max(1, self._holder.clientHeight)
        if width == self._width and height == self._height and pixel_ratio == self._pixel_ratio:
            return
        self._width = width
        self._height = height
        self._pixel_ratio = pixel_ratio
        self.renderer.setDrawingBufferSize(width, height, pixel_ratio)
        self._shape_camera(width / height)
        for handler in self._resize_handlers:
            handler()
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
