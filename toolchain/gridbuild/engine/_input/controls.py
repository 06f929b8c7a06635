"""Feeds actions from the keyboard and from the HUD's `data-action` buttons.

KeyDown("KeyA", "a")    ->    holds each action that has "KeyA" or "a" among its keys
"""

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import ActionDown, ActionUp, FocusLost, Input, KeyDown, KeyUp
from gridbuild.engine._input.actions import Actions


def feed_actions(actions: Actions) -> None:
    def bound_to(pressed: KeyDown) -> list[str]:
        return [
            name
            for name, action in actions._actions.items()
            for key in action.keys
            if key == pressed.code or (len(key) == 1 and key.lower() == pressed.character)
        ]

    def receive(record: Input) -> None:
        if isinstance(record, KeyDown):
            for name in bound_to(record):
                actions._hold(name, record.code, 1.0, "keyboard")
        elif isinstance(record, KeyUp):
            for name in actions._actions:
                actions._let_go(name, record.code)
        elif isinstance(record, ActionDown):
            actions._hold(record.action, record.holder, 1.0, record.device)
        elif isinstance(record, ActionUp):
            actions._let_go(record.action, record.holder)
        elif isinstance(record, FocusLost):
            actions.release_all()

    for name in host.watch_buttons():
        actions._find(name)
    host.receive(receive)
    host.watch_keys(lambda pressed: len(bound_to(pressed)) > 0)
