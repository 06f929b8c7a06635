"""Lets the player choose the keys of actions, and keeps the choice in a save.

{"keys": {"jump": ["KeyJ"]}, "labels": {"KeyJ": "J"}}    only for the actions that differ from the game's own keys
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import FocusLost, Input, KeyCaptured
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._input.keys import check_key, is_key
from gridbuild.engine._owners.handles import Handle
from gridbuild.engine._saves.save import Save

_LABELS: Final = {
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ShiftLeft": "Left Shift",
    "ShiftRight": "Right Shift",
}


@dataclass(repr=False, eq=False)
class _Choice:
    keys: dict[str, list[str]] = field(default_factory=dict)
    # What each chosen key prints on the player's keyboard, which its position does not tell.
    labels: dict[str, str] = field(default_factory=dict)


@final
class KeyBindings:
    """Gives the actions in `names` the keys that the player chose last time. Make it once, at start-up."""

    def __init__(self, actions: Actions, names: Sequence[str], save_key: str = "keys") -> None:
        if isinstance(names, str):
            raise TypeError(f"the actions must be a list: ['{names}']")
        self._actions = actions
        self._defaults = {name: list(actions._find(name).keys) for name in names}
        self._save = Save(save_key, _Choice())
        self._waiting: str | None = None
        self._wait: Handle | None = None
        choice = self._save.load()
        self._labels = choice.labels
        for name, keys in choice.keys.items():
            # The save may be of a release with other actions.
            if name in self._defaults and all(is_key(key) for key in keys):
                actions._find(name).keys = keys

    @property
    def waiting(self) -> str | None:
        """The action for which `ask` awaits a key."""
        return self._waiting

    def keys(self, name: str) -> list[str]:
        """The action's keys, as `Actions` names them."""
        return list(self._actions._find(name).keys)

    def label(self, name: str) -> str:
        """The action's first key as a player knows it, such as "W" or "Space". Empty if it has none."""
        keys = self._actions._find(name).keys
        if not keys:
            return ""
        key = keys[0]
        plain = key.upper() if len(key) == 1 else key.removeprefix("Key").removeprefix("Digit")
        return self._labels.get(key) or _LABELS.get(key) or plain

    def ask(self, name: str, done: Callable[[], object] | None = None) -> Handle:
        """Make the next key that is pressed the action's first, and then call `done`. Escape changes nothing."""
        self._check(name)
        if self._wait is not None:
            self._wait.cancel()

        def receive(record: Input) -> None:
            if isinstance(record, KeyCaptured) and record.taker == "bindings" and not record.is_repeat:
                if record.code != "Escape":
                    if not is_key(record.code) or self._is_reserved(name, record):
                        return
                    self._take(name, record)
            elif not isinstance(record, FocusLost):
                return
            wait.cancel()
            if done is not None:
                done()

        def end() -> None:
            self._waiting = None
            capturing.cancel()
            receiving.cancel()

        # Tab and the function keys stay the browser's, so that nobody is trapped.
        capturing = host.capture_keys("bindings", lambda code, is_typing: code != "Tab" and not code.startswith("F"))
        receiving = host.receive(receive)
        wait = self._wait = Handle(end)
        self._waiting = name
        return wait

    def bind(self, name: str, keys: Sequence[str]) -> None:
        """Give the action these keys, and save that."""
        self._check(name)
        if isinstance(keys, str):
            raise TypeError(f"the keys of '{name}' must be a list: ['{keys}']")
        for key in keys:
            check_key(key)
        self._actions._find(name).keys = list(keys)
        changed = {each: self.keys(each) for each, default in self._defaults.items() if self.keys(each) != default}
        self._save.store(_Choice(changed, self._labels))

    def reset(self) -> None:
        """Go back to the game's own keys."""
        for name, default in self._defaults.items():
            self._actions._find(name).keys = list(default)
        self._labels = {}
        self._save.clear()

    def _check(self, name: str) -> None:
        if name not in self._defaults:
            raise ValueError(f"'{name}' cannot be rebound: the bindings were made for {', '.join(self._defaults)}")

    def _is_reserved(self, name: str, pressed: KeyCaptured) -> bool:
        """The key of an action that cannot be rebound, such as pause, unless the game itself shares it."""
        fixed = [action.keys for other, action in self._actions._actions.items() if other not in self._defaults]
        return not _has(self._defaults[name], pressed) and any(_has(keys, pressed) for keys in fixed)

    def _take(self, name: str, pressed: KeyCaptured) -> None:
        if len(pressed.character) == 1 and pressed.code != "Space" and not pressed.code.startswith("Numpad"):
            self._labels[pressed.code] = pressed.character.upper()
        own = self.keys(name)
        # An action that had the key gets this one's old key in its place, so that none is left without.
        for other in self._defaults:
            if other != name and _has(self.keys(other), pressed):
                swapped = [[key] if not _has([key], pressed) else own[:1] for key in self.keys(other)]
                self.bind(other, [key for keys in swapped for key in keys])
        self.bind(name, [pressed.code, *[key for key in own[1:] if not _has([key], pressed)]])


def _has(keys: list[str], pressed: KeyCaptured) -> bool:
    return any(key == pressed.code or (len(key) == 1 and key.lower() == pressed.character) for key in keys)
