"""The logging module. Records go to the console, and know neither their line nor the exception being handled."""

import sys
import time
from collections.abc import Iterable, Mapping
from typing import Any

NOTSET = 0
DEBUG = 10
INFO = 20
WARNING = 30
WARN = 30
ERROR = 40
CRITICAL = 50
FATAL = 50
BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"

_names = {0: "NOTSET", 10: "DEBUG", 20: "INFO", 30: "WARNING", 40: "ERROR", 50: "CRITICAL"}
_levels = {"NOTSET": 0, "DEBUG": 10, "INFO": 20, "WARN": 30, "WARNING": 30, "ERROR": 40, "FATAL": 50, "CRITICAL": 50}
_loggers: "dict[str, Logger]" = {}
_disabled = NOTSET


def getLevelName(level: int | str) -> Any:
    return _levels.get(level, f"Level {level}") if isinstance(level, str) else _names.get(level, f"Level {level}")


def addLevelName(level: int, levelName: str) -> None:
    _names[level], _levels[levelName] = levelName, level


def disable(level: int = CRITICAL) -> None:
    global _disabled
    _disabled = level


def _number(level: int | str) -> int:
    if isinstance(level, str) and level not in _levels:
        raise ValueError(f"Unknown level: {level!r}")
    return _levels[level] if isinstance(level, str) else level


class LogRecord:
    def __init__(self, name: str, level: int, msg: object, args: tuple[Any, ...], extra: Any) -> None:
        self.name = name
        self.levelno = level
        self.levelname = str(getLevelName(level))
        self.msg = msg
        self.args: Any = args[0] if len(args) == 1 and isinstance(args[0], Mapping) and args[0] else args
        self.created = time.time()
        self._extra: dict[str, Any] = dict(extra or {})

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)


class Formatter:
    def __init__(self, fmt: str | None = None, datefmt: str | None = None, style: str = "%") -> None:
        if style not in ("%", "{"):
            raise NotImplementedError("in game code, `style` is '%' or '{'")
        self._fmt = fmt or ("%(message)s" if style == "%" else "{message}")
        self._style = style
        self.datefmt = datefmt

    def formatTime(self, record: LogRecord, datefmt: str | None = None) -> str:
        text = time.strftime(datefmt or "%F %T", time.localtime(record.created))
        return text if datefmt else f"{text},{str(int(record.created % 1 * 1000)).zfill(3)}"

    def format(self, record: LogRecord) -> str:
        fields: dict[str, Any] = {"name": record.name, "levelno": record.levelno, "levelname": record.levelname}
        fields.update(message=record.getMessage(), created=record.created, msecs=int(record.created % 1 * 1000))
        fields.update(dict.fromkeys(("pathname", "filename", "module", "funcName"), "?"), lineno=0)
        if "asctime" in self._fmt:
            fields["asctime"] = self.formatTime(record, self.datefmt)
        fields.update(record._extra)
        return self._fmt % fields if self._style == "%" else self._fmt.format_map(fields)


class Handler:
    def __init__(self, level: int | str = NOTSET) -> None:
        self.level = _number(level)
        self.formatter: Formatter | None = None

    def setLevel(self, level: int | str) -> None:
        self.level = _number(level)

    def setFormatter(self, fmt: Formatter | None) -> None:
        self.formatter = fmt

    def format(self, record: LogRecord) -> str:
        return self.formatter.format(record) if self.formatter else record.getMessage()

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        pass


class StreamHandler(Handler):
    def __init__(self, stream: Any = None) -> None:
        super().__init__()
        self.stream: Any = sys.stderr if stream is None else stream
        self.terminator = "\n"

    def emit(self, record: LogRecord) -> None:
        # A fault in a message must not stop the game.
        try:
            self.stream.write(self.format(record) + self.terminator)
        except Exception as error:
            sys.stderr.write(f"--- Logging error ---\n{error!r}\n")


class Logger:
    def __init__(self, name: str, level: int | str = NOTSET) -> None:
        self.name = name
        self.level = _number(level)
        self.parent: Logger | None = None
        self.handlers: list[Handler] = []
        self.propagate = True
        self.disabled = False

    def __repr__(self) -> str:
        kind = "RootLogger" if self is root else "Logger"
        return f"<{kind} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def setLevel(self, level: int | str) -> None:
        self.level = _number(level)

    def getEffectiveLevel(self) -> int:
        return self.level or (self.parent.getEffectiveLevel() if self.parent else NOTSET)

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and level > _disabled and level >= self.getEffectiveLevel()

    def getChild(self, suffix: str) -> "Logger":
        return getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        self.handlers = [each for each in self.handlers if each is not hdlr]

    def _reached(self) -> list[Handler]:
        return self.handlers + (self.parent._reached() if self.parent and self.propagate else [])

    def hasHandlers(self) -> bool:
        return bool(self._reached())

    def _log(self, level: int, msg: object, args: tuple[Any, ...], options: dict[str, Any]) -> None:
        if self.isEnabledFor(level):
            record = LogRecord(self.name, level, msg, args, options.get("extra"))
            for handler in self._reached() or ([StreamHandler()] if level >= WARNING else []):
                if level >= handler.level:
                    handler.emit(record)

    def log(self, level: int, msg: object, *args: Any, **options: Any) -> None:
        self._log(level, msg, args, options)

    def debug(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(DEBUG, msg, args, options)

    def info(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(INFO, msg, args, options)

    def warning(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(WARNING, msg, args, options)

    def error(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(ERROR, msg, args, options)

    def exception(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(ERROR, msg, args, options)

    def critical(self, msg: object, *args: Any, **options: Any) -> None:
        self._log(CRITICAL, msg, args, options)


root = Logger("root", WARNING)


def getLogger(name: str | None = None) -> Logger:
    if not name or name == "root":
        return root
    if name not in _loggers:
        _loggers[name] = Logger(name)
        # The new one may stand between two that exist.
        for logger in _loggers.values():
            above = logger.name.rpartition(".")[0]
            while above and above not in _loggers:
                above = above.rpartition(".")[0]
            logger.parent = _loggers.get(above, root)
    return _loggers[name]


def basicConfig(
    *,
    format: str | None = None,
    datefmt: str | None = None,
    style: str = "%",
    level: int | str | None = None,
    stream: Any = None,
    handlers: Iterable[Handler] | None = None,
    force: bool | None = None,
) -> None:
    if root.handlers and not force:
        return
    root.handlers = [StreamHandler(stream)] if handlers is None else list(handlers)
    usual = BASIC_FORMAT if style == "%" else "{levelname}:{name}:{message}"
    for handler in root.handlers:
        handler.formatter = handler.formatter or Formatter(usual if format is None else format, datefmt, style)
    if level is not None:
        root.setLevel(level)


def _ready_root() -> Logger:
    basicConfig()
    return root


def log(level: int, msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(level, msg, args, options)


def debug(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(DEBUG, msg, args, options)


def info(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(INFO, msg, args, options)


def warning(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(WARNING, msg, args, options)


def warn(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(WARNING, msg, args, options)


def error(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(ERROR, msg, args, options)


def exception(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(ERROR, msg, args, options)


def critical(msg: object, *args: Any, **options: Any) -> None:
    _ready_root()._log(CRITICAL, msg, args, options)
