"""Loads the assets, and opens the title.

levels.py, hero.py, course.py and rules.py are the game. sky.py, scenery.py and actors.py draw it, and screens.py joins
the two to the player. tools/ makes the models and the sounds.
"""

from gridbuild.engine import expose, start_sequence

from .app import apply_settings, fit_view, load_assets, loop, music, screens, stage
from .screens import Playing, Title


async def begin() -> None:
    assets = await load_assets()
    screens.go(lambda: Title(assets))


def fox_place() -> list[float] | None:
    return list(screens.top.run.hero.body.position) if isinstance(screens.top, Playing) else None


apply_settings()
music.loop(fade=2)
stage.on_resize(fit_view)
start_sequence(loop, begin())
expose("fox", fox_place)
stage.run(loop)
