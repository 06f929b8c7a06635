"""Where gridbuild itself is installed."""

from pathlib import Path

# With links resolved, as the bundler reports paths.
PACKAGE = Path(__file__).resolve().parent.parent
