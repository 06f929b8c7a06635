"""Named actions: what the player asks for, whichever device it comes from.

This holds their state from step to step. The modules beside it feed them.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import final

from gridbuild.engine._host.inputs import Device
from gridbuild.engine._input.keys import check_key
from gridbuild.engine._owners.handles import Handle, Signal


@final
class _Action:
    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = list(keys)
        self.presses: Signal[None] = Signal()
        # Each key, finger or stick that holds the action, and how hard.
        self.holders: dict[str, float] = {}
        # What has happened since the last step began, and what the present step sees.
        self.went_down = False
        self.went_up = False
        self.pressed = False
        self.released = False


@final
class Actions:
    """A game's actions, each with the keys that feed it. HUD buttons, `Gamepad` and `Mouse` feed them too."""

    def __init__(self, keys: Mapping[str, Sequence[str]]) -> None:
        self._actions: dict[str, _Action] = {}
        # Walking a list makes no garbage, and walking a dict does.
        self._all: list[_Action] = []
        self._device: Device | None = None
        # Looping over a plain dict keeps the runtime's code for other mappings out of every game.
        for name, bound in dict(keys).items():
            if isinstance(bound, str):
                raise TypeError(f"the keys of '{name}' must be a list: ['{bound}']")
            for key in bound:
                check_key(key)
            action = self._actions[name] = _Action(bound)
            self._all.append(action)

    @property
    def device(self) -> Device | None:
        """What the player pressed last."""
        return self._device

    def held(self, name: str) -> bool:
        """Whether the action is down. A tap between two steps counts as held in the second."""
        action = self._find(name)
        return action.pressed or len(action.holders) > 0

    def pressed(self, name: str) -> bool:
        """True during the one step that follows a press."""
        return self._find(name).pressed

    def released(self, name: str) -> bool:
        """True during the one step that follows the action's release."""
        return self._find(name).released

    def value(self, name: str) -> float:
        """How hard the action is held, from 0 to 1. Only sticks and triggers give values in between."""
        action = self._find(name)
        if not action.holders:
            return 1.0 if action.pressed else 0.0
        strongest = 0.0
        for amount in action.holders.values():
            strongest = max(strongest, amount)
        return strongest

    def axis(self, negative: str, positive: str) -> float:
        """Two opposite actions as one number from -1 to 1."""
        return self.value(positive) - self.value(negative)

    def on_press(self, name: str, handler: Callable[[], object]) -> Handle:
        """Call `handler` at each press: at once, and also while the loop is paused."""
        return self._find(name).presses.connect(lambda _: handler())

    def press(self, name: str) -> None:
        """Hold the action down until `release`, as a test or a bot would."""
        self._hold(name, "code", 1.0, None)

    def release(self, name: str) -> None:
        """Undo `press`."""
        self._let_go(name, "code")

    def release_all(self) -> None:
        """Let go of every action, whatever holds it."""
        for action in self._all:
            if action.holders:
                action.holders.clear()
                action.went_up = True

    def _find(self, name: str) -> _Action:
        action = self._actions.get(name)
        if action is None:
            raise ValueError(f"unknown action '{name}': the game declares {', '.join(self._actions) or 'none'}")
        return action

    def _hold(self, name: str, holder: str, amount: float, device: Device | None) -> None:
        action = self._find(name)
        is_new = holder not in action.holders
        action.holders[holder] = amount
        if is_new:
            action.went_down = True
            if device is not None:
                self._device = device
            action.presses.emit(None)

    def _let_go(self, name: str, holder: str) -> None:
        action = self._find(name)
        if action.holders.pop(holder, None) is not None and not action.holders:
            action.went_up = True

    def _begin_step(self) -> None:
        for action in self._all:
            action.pressed = action.went_down
            action.released = action.went_up
            action.went_down = False
            action.went_up = False

    def _end_step(self) -> None:
        for action in self._all:
            action.pressed = False
            action.released = False

    def _forget_presses(self) -> None:
        for action in self._all:
            action.went_down = False
