"""Stage 1: find and read the modules of a program, and have mypy give every expression a type."""
