from re import Pattern

# `groups` is JSON.
def new_pattern(pattern: str, flags: int, source: str, groups: str, prefers_empty: bool) -> Pattern[str]: ...
