"""Waits with async."""


async def cutscene() -> None:  # refused
    pass
