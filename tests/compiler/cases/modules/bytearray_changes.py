"""A bytearray under random changes. What it shares with bytes is tried on both."""
# since: 3.14

from random import Random

dice = Random(9)


def change(b: bytearray, i: int, j: int, item: int) -> object:
    step, items = dice.choice([None, None, 2, -1]), [item] * dice.randrange(3)
    match dice.randrange(14):
        case 0:
            b[i] = item
        case 1:
            b[i:j:step] = items
        case 2:
            del b[i:j:step]
        case 3:
            del b[i]
        case 4:
            b.insert(i, item)
        case 5:
            b.extend(items)
        case 6:
            return b.pop(i)
        case 7:
            b.remove(97)
        case 8:
            b.reverse()
        case 9:
            b += b"ab'"
        case 10:
            b *= j % 3
        case 11:
            b[i:j] = b
        case 12:
            b[i] += 1
        case _:
            b.append(item)
    return None


def run() -> str:
    b = bytearray("a é", "utf-8")
    out = [str([bytearray(2), bytearray.fromhex("0aFF"), bytearray.maketrans(b"a", b"b")[97], b.copy(), len(b)])]
    out.append(str([b.capitalize(), b.lower(), b.upper(), b.swapcase(), b.title(), b.zfill(6), b.hex(), b.decode()]))
    out.append(str([b.isalnum(), b.isalpha(), b.isascii(), b.isdigit(), b.islower(), b.isspace(), b.istitle()]))
    out.append(str([b.isupper(), b.count(32), b.rfind(b"a"), b.index(32), b.rindex(32), b.translate(None, b"a")]))
    out.append(str([b.startswith(b"a"), b.endswith(b"a"), b.removeprefix(b"a"), b.removesuffix(b"a"), b.join([b, b])]))
    out.append(str([b.partition(b" "), b.rpartition(b" "), b.strip(), b.lstrip(b"a"), b.rstrip(), b.split(), b.rsplit()]))
    out.append(str([b.center(7), b.ljust(7), b.rjust(7), b.replace(b"a", b""), b.splitlines(), b"x" + b, b + b"x"]))
    for _ in range(1500):
        try:
            result = change(b, dice.randint(-4, 4), dice.randint(-4, 9), dice.choice([0, 97, 255, 256]))
        except (ValueError, IndexError) as error:
            result = type(error).__name__
        out.append(f"{result} {b} {b.find(b'ab')}")
        if len(b) > 30:
            b.clear()
    return "\n".join(out)
