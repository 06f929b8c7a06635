# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections.abc import Callable, Sequence
from typing import Literal

__js_module__: Literal["three/addons/utils/SortUtils.js"]

def radixSort(
    arr: Sequence[float], *, aux: Sequence[float] = ..., get: Callable[[float], float] = ..., reversed: bool = ...
) -> None: ...
