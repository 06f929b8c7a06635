"""Stage 2: runs mypy, which gives each expression a type. Only inference changes its trees afterwards."""
