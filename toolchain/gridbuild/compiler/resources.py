"""The engine's parameters that name something outside the Python, so that a build can check that it exists."""

from typing import Literal

# The last four are assets whose content is checked too.
ResourceKind = Literal["hud", "asset", "text", "json", "model", "texture"]

# The defining full name of a function or method -> (what it names, the parameter that holds the name).
RESOURCES: dict[str, tuple[ResourceKind, str]] = {
    "gridbuild.engine._hud.hud.Hud.element": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.on_click": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.set_class": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.set_enabled": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.set_text": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.set_variable": ("hud", "name"),
    "gridbuild.engine._hud.hud.Hud.set_visible": ("hud", "name"),
    "gridbuild.engine._hud.rows.HudRows.__init__": ("hud", "name"),
    "gridbuild.kit._controls.stick.Stick.__init__": ("hud", "name"),
    "gridbuild.kit._controls.menu.Menu.__init__": ("hud", "name"),
    "gridbuild.kit._controls.menu.Menu.on_choose": ("hud", "name"),
    "gridbuild.kit._controls.menu.Menu.on_slide": ("hud", "name"),
    "gridbuild.kit._controls.menu.Menu.on_toggle": ("hud", "name"),
    "gridbuild.kit._controls.menu.Menu.select": ("hud", "name"),
    "gridbuild.kit._screens.screens.Screen.__init__": ("hud", "hud"),
    "gridbuild.engine._assets.files.load_json": ("json", "path"),
    "gridbuild.engine._assets.files.load_text": ("text", "path"),
    "gridbuild.engine._assets.loading.asset_url": ("asset", "path"),
    "gridbuild.engine._assets.models.load_model": ("model", "path"),
    "gridbuild.engine._audio.sound.Sound.__init__": ("asset", "path"),
    "gridbuild.engine._assets.textures.load_texture": ("texture", "path"),
}
