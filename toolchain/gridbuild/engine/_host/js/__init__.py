"""The part of the host that has to be JavaScript. A .pyi gives a module's types.

A .py beside it stands in under CPython while no game is open, so that a test of rules or saves needs no Node.
"""
