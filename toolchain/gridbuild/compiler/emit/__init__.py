"""Stage 4: core `ast` becomes ES modules with source maps."""
