"""All that the engine knows of the browser. No other part of it may touch `document`, `window` or the like.

    browser event  ->  dom/  ->  a record of inputs.py  ->  queue.py  ->  the engine's receivers  ->  the game

host.py lists everything that the rest of the engine may ask of the browser. Behind it, dom/ is Python over
`gridbuild.dom`, and js/ is what has to be JavaScript. Of the engine, it imports only `_owners`.
"""
