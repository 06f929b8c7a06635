"""The contextlib module."""

import functools
from collections.abc import Callable, Generator
from typing import Any, Generic, Protocol, TypeVar, final

_T = TypeVar("_T")

_Kind = type[BaseException] | None
_Exit = Callable[[_Kind, BaseException | None, Any], Any]


class _Manager(Protocol):
    def __enter__(self) -> Any: ...

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any, /) -> Any: ...


class _Closable(Protocol):
    def close(self) -> object: ...


@final
class _GeneratorContextManager(Generic[_T]):
    def __init__(self, start: Callable[[], Generator[_T, None, None]]) -> None:
        self.start = start
        self._steps = start()

    def __enter__(self) -> _T:
        for value in self._steps:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any) -> bool:
        if error is None:
            for _ in self._steps:
                raise RuntimeError("generator didn't stop")
            return False
        try:
            self._steps.throw(error)
        except StopIteration as stop:
            return stop is not error
        except RuntimeError as raised:
            # A generator turns a StopIteration that passes through it into this.
            if isinstance(error, StopIteration) and raised.__cause__ is error:
                return False
            raise
        raise RuntimeError("generator didn't stop after throw()")


def contextmanager(func: Callable[..., Generator[_T, None, None]]) -> Callable[..., _GeneratorContextManager[_T]]:
    @functools.wraps(func)
    def start(*args: Any, **kwargs: Any) -> _GeneratorContextManager[_T]:
        return _GeneratorContextManager(lambda: func(*args, **kwargs))

    return start


def _as_decorator(manager: _GeneratorContextManager[Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The compiler passes a manager through this where it stands after `@`. Each call gets a new generator."""

    def decorate(func: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(func)
        def inner(*args: Any, **kwargs: Any) -> Any:
            with _GeneratorContextManager(manager.start):
                return func(*args, **kwargs)
            return None

        return inner

    return decorate


@final
class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any) -> None:
        pass


@final
class closing:
    def __init__(self, thing: _Closable) -> None:
        self._thing = thing

    def __enter__(self) -> Any:
        return self._thing

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any) -> None:
        self._thing.close()


@final
class suppress:
    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._kinds = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any) -> bool:
        return any(isinstance(error, suppressed) for suppressed in self._kinds)


@final
class ExitStack:
    def __init__(self) -> None:
        self._exits: list[_Exit] = []

    def enter_context(self, cm: _Manager) -> Any:
        value = cm.__enter__()
        self._exits.append(lambda kind, error, traceback: cm.__exit__(kind, error, traceback))
        return value

    def callback(self, callback: Callable[..., Any], /, *args: Any, **kwds: Any) -> Callable[..., Any]:
        def leave(kind: _Kind, error: BaseException | None, traceback: Any) -> None:
            callback(*args, **kwds)

        self._exits.append(leave)
        return callback

    def pop_all(self) -> "ExitStack":
        heir = ExitStack()
        heir._exits, self._exits = self._exits, heir._exits
        return heir

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> "ExitStack":
        return self

    def __exit__(self, kind: _Kind, error: BaseException | None, traceback: Any) -> bool:
        pending = error
        while self._exits:
            leave = self._exits.pop()
            try:
                if leave(
                    None if pending is None else type(pending),
                    pending,
                    None if pending is None else traceback or pending,
                ):
                    pending = None
            except BaseException as raised:
                pending = raised
        if pending is not None and pending is not error:
            raise pending
        return pending is None
