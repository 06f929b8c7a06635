"""Our plugin for mypy: the places where the compiler needs other types than mypy would give."""
