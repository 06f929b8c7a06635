"""The part of the host that has to be JavaScript. A .pyi gives a module's types, and a .py stands in under CPython."""
