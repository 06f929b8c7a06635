"""What is known of a variable's range must end wherever the variable may have changed."""

from collections.abc import Callable


def branch(wide: int, is_small: bool) -> int:
    n = wide & 7
    if not is_small:
        n = wide
    return n >> 1


def other_branch(wide: int, is_small: bool) -> int:
    n = wide
    if is_small:
        n = wide & 7
    else:
        return n % 5 + (n >> 1)
    return n % 5


def later_pass(wide: int) -> list[int]:
    n = wide & 7
    seen: list[int] = []
    while len(seen) < 3:
        seen.append(n % 5 + (n >> 1))
        n = -wide
    return seen


def after_loop(wide: int, count: int) -> list[int]:
    i, seen = -wide, []
    for i in range(count & 3):
        seen.append(i % 5)
        if i == 1:
            i = -7
        seen.append(i % 5)
    else:
        seen.append(i % 5)
    return [*seen, i >> 1]


def handler(wide: int) -> list[int]:
    n, seen = -wide, []
    try:
        seen.append(1 // (wide - wide))
        n = wide & 7
    except ZeroDivisionError:
        seen.append(n % 5)
    finally:
        seen.append(n >> 1)
    return seen


def read_later(wide: int) -> list[int]:
    n = wide & 7
    call: Callable[[], int] = lambda: n % 5
    lazy = (n >> k for k in (1, 2))
    n = -wide
    return [call(), *lazy]


def changed_inside(wide: int) -> list[int]:
    n = 0

    def spoil() -> None:
        nonlocal n
        n = -wide

    n = m = wide & 7
    spoil()
    return [n % 5, (m := -wide) % 5, m % 5]


def captured(wide: int) -> int:
    n = wide & 7
    match -wide:
        case n if n > 0:
            return 0
    return n % 5


def swapped(wide: int) -> list[object]:
    a, b = wide & 7, -wide
    a, b = b, a
    flag = wide & 1
    flag = wide > 0
    b -= 9
    return [a % 5, b % 5, flag, flag | flag]


def mixed(x: int, y: int) -> list[float]:
    n = (x * 374761393 + y * 668265263 - 4294967295) & 0xFFFFFFFF
    n = ((n ^ (n >> 13)) * 1274126177) & 0xFFFFFFFF
    n |= 2**40
    return [n ^ (n >> 16), *(2**k for k in range(28, 31)), *(x / 2**k for k in range(28, 34))]


def run() -> str:
    wide = 2**40 + 11
    found: list[object] = [branch(wide, False), other_branch(-wide, False), later_pass(wide), handler(wide)]
    found += [after_loop(wide, 0), after_loop(wide, 2), read_later(wide), changed_inside(wide), captured(wide)]
    return f"{found} {swapped(wide)} {[int(each * 64) for each in mixed(-wide, 77)]}"
