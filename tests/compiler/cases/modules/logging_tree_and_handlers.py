"""Levels, the tree of loggers, formats, and handlers of a game's own."""

import io
import logging
from typing import Any


class Memory(logging.Handler):
    def __init__(self) -> None:
        super().__init__(level=logging.INFO)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(f"{record.levelname} {record.getMessage()} {self.format(record)}")


class Loud(logging.Formatter):
    def formatTime(self, record: logging.LogRecord, datefmt: str | None = None) -> str:
        return "noon"

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).upper()


def run() -> str:
    text, memory = io.StringIO(), Memory()
    logging.basicConfig(stream=text, level="INFO", force=True)
    deep: logging.Logger = logging.getLogger("game.ai.path")
    game = logging.getLogger("game")
    memory.setFormatter(Loud("{asctime} {name:>14}|{message}", style="{"))
    game.addHandler(memory)
    game.addHandler(logging.NullHandler())
    game.setLevel(logging.DEBUG)
    deep.debug("%d of %s", 1, "two")
    deep.info("%(hp)03d", {"hp": 7})
    loose: Any = game.getChild("ai")
    loose.warning("100%", extra={"who": 1})
    game.propagate = False
    game.error([1])
    game.critical("c")
    game.removeHandler(memory)
    own = logging.StreamHandler(text)
    own.setLevel(logging.WARNING)
    own.setFormatter(logging.Formatter("%(levelname)-8s %(levelno)d %(who)s %(message)s"))
    game.addHandler(own)
    logging.addLevelName(35, "LOUD")
    game.log(35, "x", extra={"who": "me"})
    own.flush()
    own.close()
    for write in (logging.debug, logging.info, logging.warning, logging.error, logging.critical):
        write("root %r", "r")
    logging.disable()
    logging.log(logging.CRITICAL, "lost")
    logging.warn("lost")
    logging.exception("lost")
    game.exception("lost")
    logging.disable(logging.NOTSET)
    facts = [deep, deep.parent, logging.root, deep.getEffectiveLevel(), deep.isEnabledFor(5), deep.hasHandlers()]
    levels = [logging.getLevelName(each) for each in (logging.WARN, logging.ERROR, logging.FATAL, 3)]
    logging.basicConfig(handlers=[], format=logging.BASIC_FORMAT, level=logging.WARNING, force=True)
    return str([text.getvalue(), memory.lines, facts, levels])
