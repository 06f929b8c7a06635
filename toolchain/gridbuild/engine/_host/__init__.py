"""All that the engine knows of the browser. No other part of the engine may touch `document`, `window` or the like."""
