"""Feeds four actions from a stick that hud.html declares.

<div data-hud="move" data-stick="left right up down">, pushed half-way left    ->    holds "left" at about 0.4
"""

import math
from typing import final

from gridbuild.engine._host import host
from gridbuild.engine._host.inputs import Device, FocusLost, Input, StickMoved
from gridbuild.engine._hud.hud import find_named
from gridbuild.engine._input.actions import Actions
from gridbuild.engine._owners.handles import Handle


@final
class Stick(Handle):
    """The element `name` becomes a stick. Its `data-stick` lists the actions for left, right, up and down."""

    def __init__(self, actions: Actions, name: str, dead_zone: float = 0.15) -> None:
        if not 0.0 <= dead_zone < 1.0:
            raise ValueError("a dead zone must be at least 0 and less than 1")
        element = find_named(name)[0]
        directions = (element.getAttribute("data-stick") or "").split()
        if len(directions) != 4:
            raise ValueError(f'the element with data-hud="{name}" needs four actions: data-stick="left right up down"')
        for action in directions:
            actions._find(action)

        def hold(action: str, amount: float, device: Device | None) -> None:
            if amount > 0.0:
                actions._hold(action, f"stick {name}", amount, device)
            else:
                actions._let_go(action, f"stick {name}")

        def push(x: float, y: float, device: Device | None) -> None:
            # The dead zone is round, so that a slanted push keeps its direction.
            length = math.sqrt(x * x + y * y)
            scale = (length - dead_zone) / (1.0 - dead_zone) / length if length > dead_zone else 0.0
            for action, amount in zip(directions, [-x, x, -y, y], strict=True):
                hold(action, min(1.0, amount * scale), device)

        def let_go() -> None:
            host.release_stick(element)
            push(0.0, 0.0, None)

        def receive(record: Input) -> None:
            if isinstance(record, StickMoved) and record.name == name:
                push(record.x, record.y, record.device)
            elif isinstance(record, FocusLost):
                let_go()

        def end() -> None:
            receiving.cancel()
            let_go()

        host.watch_sticks()
        receiving = host.receive(receive)
        super().__init__(end)
