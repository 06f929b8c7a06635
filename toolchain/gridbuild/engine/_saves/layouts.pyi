from typing import Any, TypeAlias

# A type as data: its kind, then its parts. codec.py lists the kinds.
Layout: TypeAlias = list[Any]

def layout_of(save: object, default: object) -> Layout: ...
