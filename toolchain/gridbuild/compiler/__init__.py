"""Compiles a program's Python files to ES modules. Start at `pipeline.compile_programs`; `program` holds its data."""
