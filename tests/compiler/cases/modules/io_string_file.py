"""StringIO under random calls, with each kind of newline."""

import io
from random import Random


def run() -> str:
    dice = Random(5)
    out: list[object] = []

    def text() -> str:
        return "".join(dice.choices("ab🐍\n\r", k=dice.randrange(8)))

    for _ in range(150):
        with io.StringIO(text(), newline=dice.choice([None, "", "\n", "\r", "\r\n"])) as file:
            out += [file.readline(dice.randrange(-1, 5)), file.write(text()), file.tell()]
            out += [file.seek(dice.randrange(12)), file.read(2), file.writelines([text()]), file.getvalue()]
            out += [file.seek(0, io.SEEK_END), file.seek(0, io.SEEK_CUR), file.truncate(dice.randrange(20))]
            out += [file.seek(0, io.SEEK_SET), file.readlines(), file.seek(1), list(file)]
            file.flush()
    file.close()
    try:
        file.read()
    except ValueError:
        out.append(file.closed)
    return str(out)
