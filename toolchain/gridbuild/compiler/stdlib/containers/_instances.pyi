from typing import TypeVar

_T = TypeVar("_T")

def shallow_copy(instance: _T) -> _T: ...
