"""Typed Python in, ES modules out. Start at `pipeline.compile_programs`; `records` holds its data."""
