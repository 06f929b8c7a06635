"""Stage 2: the refusals and warnings that need no lowering. Lowering refuses whatever has no row in its tables."""
