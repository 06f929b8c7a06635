"""What touches Rapier. It is JavaScript so that a step of many bodies is one call, which counts under CPython."""
