"""JavaScript's objects under CPython: the real ones, held by a Node process. docs/bridge.md describes the design.

    Vector3(1, 2, 3).length()    ->    two requests through a pipe    ->    3.7416573867739413

Importing any of this starts nothing. Node starts when the first value is needed.
"""
