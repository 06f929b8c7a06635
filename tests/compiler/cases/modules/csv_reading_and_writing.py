"""Random text read, and random rows written, in random formats."""
# since: 3.13

import csv
import io
from random import Random
from typing import Any


def run() -> str:
    dice = Random(6)
    out: list[str] = []

    def text(size: int) -> str:
        return "".join(dice.choices(["a", "1.5", ",", ",", '"', '"', " ", "\n", "\r\n", "\\", "🐍"], k=dice.randrange(size)))

    for _ in range(1500):
        quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC, csv.QUOTE_NONE])
        form: dict[str, Any] = {"quoting": quoting, "delimiter": dice.choice(",, "), "strict": dice.random() < 0.2}
        form.update(doublequote=dice.random() < 0.8, skipinitialspace=dice.random() < 0.3)
        form["escapechar"] = dice.choice([None, None, "\\"])
        source, file = text(12), io.StringIO()
        try:
            out.append(f"{source!r} {form}")
            out.append(str(list(csv.reader(io.StringIO(source), **form))))
        except (csv.Error, ValueError) as error:
            out.append(type(error).__name__)
        try:
            csv.writer(file, **form).writerows([[text(4)], [], [None, 2, 2.5, text(4)]])
        except csv.Error:
            out.append("Error")
        out.append(repr(file.getvalue()))
    rows = csv.DictReader(["name;hp", "", "Wren;3;x", "Tam"], delimiter=";", restkey="more")
    out.append(str([rows.fieldnames, list(rows), rows.line_num]))
    file = io.StringIO()
    table = csv.DictWriter(file, fieldnames=["a", "b"], dialect="unix", extrasaction="ignore")
    table.writeheader()
    table.writerow({"a": 1, "c": 2})
    table.writerows([{"b": "x"}])
    plain = csv.reader(["a,b", "c"])
    csv.writer(file).writerow(next(plain))
    return "\n".join([*out, file.getvalue(), str(plain.line_num)])
