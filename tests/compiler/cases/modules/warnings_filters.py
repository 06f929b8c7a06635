"""Warnings are recorded, ignored or raised as the filters say."""

import warnings


class Slow(UserWarning):
    pass


def run() -> str:
    out: list[object] = []
    with warnings.catch_warnings(record=True) as seen:
        warnings.resetwarnings()
        warnings.simplefilter("always")
        warnings.filterwarnings("ignore", "old")
        warnings.simplefilter("error", category=RuntimeWarning)
        for _ in range(2):
            warnings.warn("lag", Slow, stacklevel=2)
        warnings.warn("Old name", DeprecationWarning)
        warnings.warn(FutureWarning("soon"))
        try:
            warnings.warn("bad", RuntimeWarning)
        except Warning as error:
            out.append(error)
    records: list[warnings.WarningMessage] = seen
    return str(out + [(each.category.__name__, str(each.message)) for each in records])
