"""Opens the sound device, and tells of the moments at which a browser may allow sound."""

from collections.abc import Callable

from gridbuild.dom import (
    ArrayBuffer,
    AudioBuffer,
    AudioContext,
    OfflineAudioContext,
    PointerEvent,
    Promise,
    document,
    window,
)

_gesture_handlers: list[Callable[[], object]] = []


def open_audio() -> AudioContext:
    return AudioContext()


def decode_audio(data: ArrayBuffer) -> Promise[AudioBuffer]:
    # An offline context needs no gesture, so the sound is ready when the first one comes.
    return OfflineAudioContext(2, 1, 48000).decodeAudioData(data)


def is_hidden() -> bool:
    return document.hidden


def after(seconds: float, handler: Callable[[], object]) -> None:
    """On the browser's clock, so not for anything that a game can see."""
    window.setTimeout(handler, 1000 * seconds)


def watch_gestures(on_gesture: Callable[[], object], on_visibility: Callable[[], object]) -> None:
    """Neither is an input: they change what is heard, and nothing that a game can read."""

    def pointer_down(event: PointerEvent) -> None:
        # A touch counts as a gesture only when it ends.
        if event.pointerType == "mouse":
            on_gesture()

    _gesture_handlers.append(on_gesture)
    # These capture, so that the gesture's own handler can already make a sound.
    window.addEventListener("keydown", lambda event: on_gesture(), capture=True)
    window.addEventListener("pointerdown", pointer_down, capture=True)
    window.addEventListener("pointerup", lambda event: on_gesture(), capture=True)
    window.addEventListener("touchend", lambda event: on_gesture(), capture=True)
    document.addEventListener("visibilitychange", lambda event: on_visibility())


def note_gesture() -> None:
    """For a gamepad, which sends no event."""
    for handler in _gesture_handlers:
        handler()
