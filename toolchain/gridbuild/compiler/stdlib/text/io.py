"""io.StringIO: a text file kept in memory."""

from collections.abc import Iterable, Iterator
from typing import Self

SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


class StringIO:
    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline not in (None, "", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline = newline
        # By code point, so that neither reading on nor writing on has to count from the start.
        self._letters: list[str] = []
        self._at = 0
        self.closed = False
        self._store(initial_value or "")
        self._at = 0

    def _open(self) -> list[str]:
        if self.closed:
            raise ValueError("I/O operation on closed file")
        return self._letters

    def _store(self, text: str) -> None:
        letters = self._open()
        if self._newline is None:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        for letter in text.replace("\n", self._newline or "\n"):
            while len(letters) <= self._at:
                letters.append("\0")
            letters[self._at] = letter
            self._at += 1

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError("string argument expected")
        self._store(text)
        return len(text)

    def writelines(self, lines: Iterable[str], /) -> None:
        for line in lines:
            self.write(line)

    def getvalue(self) -> str:
        return "".join(self._open())

    def read(self, size: int | None = -1, /) -> str:
        letters = self._open()[self._at : None if size is None or size < 0 else self._at + size]
        self._at += len(letters)
        return "".join(letters)

    def readline(self, size: int | None = -1, /) -> str:
        letters, ending, end = self._open(), self._newline or "\n", self._at
        stop = len(letters) if size is None or size < 0 else min(len(letters), end + size)
        while end < stop:
            end += 1
            if letters[end - 1] == ending[-1] and "".join(letters[max(end - len(ending), self._at) : end]) == ending:
                break
            if self._newline == "" and letters[end - 1] == "\r" and letters[end : end + 1] != ["\n"]:
                break
        return self.read(end - self._at)

    def readlines(self) -> list[str]:
        return list(self)

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def tell(self) -> int:
        self._open()
        return self._at

    def seek(self, pos: int, whence: int = 0, /) -> int:
        size = len(self._open())
        if whence not in (0, 1, 2) or (pos < 0 and not whence):
            raise ValueError("invalid position")
        if whence and pos:
            raise OSError("Can't do nonzero cur-relative seeks")
        self._at = (pos, self._at, size)[whence]
        return self._at

    def truncate(self, size: int | None = None, /) -> int:
        size = self._at if size is None else size
        if size < 0:
            raise ValueError(f"Negative size value {size}")
        del self._open()[size:]
        return size

    def flush(self) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def __enter__(self) -> Self:
        self._open()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
