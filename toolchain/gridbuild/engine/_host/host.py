"""The host: everything that the engine may ask of the browser. Use it as an object, as in `host.now()`.

It is a module, and not an instance of a class, so that a game's bundle holds only the members that the game uses.
Another host has to supply these names and to post the records of inputs.py, and nothing else.
"""

from gridbuild.engine._host.dom.audio import after, decode_audio, is_hidden, open_audio, watch_gestures
from gridbuild.engine._host.dom.buttons import watch_buttons
from gridbuild.engine._host.dom.captured_keys import capture_keys
from gridbuild.engine._host.dom.elements import (
    find_elements,
    row_pattern,
    show_progress,
    warn,
    watch_clicks,
    watch_rows,
)
from gridbuild.engine._host.dom.gamepads import PAD_CONTROLS, has_gamepad, pad_amount, read_gamepads
from gridbuild.engine._host.dom.keyboard import watch_keys
from gridbuild.engine._host.dom.menus import is_usable, menu_controls, nudge, set_control_value, watch_menu
from gridbuild.engine._host.dom.mouse import MOUSE_BUTTONS, is_locked, lock, unlock, watch_mouse, watch_pointer
from gridbuild.engine._host.dom.screen import (
    before_each_frame,
    frame_ms,
    has_graphics,
    run_frames,
    sample,
    show_canvas,
    stage_size,
    tick,
)
from gridbuild.engine._host.dom.sticks import release_stick, watch_sticks
from gridbuild.engine._host.js.canvas import new_renderer
from gridbuild.engine._host.js.driver import add_reader, connect, now, outside, report_loading
from gridbuild.engine._host.js.files import choose_file, diagnose, fetch_bytes, fetch_text, offer_file, side_file
from gridbuild.engine._host.js.page import describe_error, find_asset, game_id, has_failed, on_failure, write_text
from gridbuild.engine._host.js.storage import clear_stored, is_storage_blocked, read_stored, stored_keys, write_stored
from gridbuild.engine._host.queue import post, receive

__all__ = [
    "MOUSE_BUTTONS",
    "PAD_CONTROLS",
    "add_reader",
    "after",
    "before_each_frame",
    "capture_keys",
    "choose_file",
    "clear_stored",
    "connect",
    "decode_audio",
    "describe_error",
    "diagnose",
    "fetch_bytes",
    "fetch_text",
    "find_asset",
    "find_elements",
    "frame_ms",
    "game_id",
    "has_failed",
    "has_gamepad",
    "has_graphics",
    "is_hidden",
    "is_locked",
    "is_storage_blocked",
    "is_usable",
    "lock",
    "menu_controls",
    "new_renderer",
    "now",
    "nudge",
    "offer_file",
    "on_failure",
    "open_audio",
    "outside",
    "pad_amount",
    "post",
    "read_gamepads",
    "read_stored",
    "receive",
    "release_stick",
    "report_loading",
    "row_pattern",
    "run_frames",
    "sample",
    "set_control_value",
    "show_canvas",
    "show_progress",
    "side_file",
    "stage_size",
    "stored_keys",
    "tick",
    "unlock",
    "warn",
    "watch_buttons",
    "watch_clicks",
    "watch_gestures",
    "watch_keys",
    "watch_menu",
    "watch_mouse",
    "watch_pointer",
    "watch_rows",
    "watch_sticks",
    "write_stored",
    "write_text",
]
