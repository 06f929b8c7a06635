"""Lowers what touches the world outside Python: JavaScript behind a stub, assets, the HUD and saves."""
