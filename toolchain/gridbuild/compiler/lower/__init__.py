"""Stage 3: the typed tree becomes a small core of Python `ast` whose every node means one thing in JavaScript."""
