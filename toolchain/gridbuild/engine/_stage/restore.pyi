from collections.abc import Callable

from gridbuild.three import Scene, WebGLRenderer

def keep_graphics(renderer: WebGLRenderer, scene: Scene) -> Callable[[], None]: ...

# A function. A declared callback goes through a wrapper, which would make garbage at each frame.
def unrecorded(draw: object) -> None: ...
