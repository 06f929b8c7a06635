"""Makes a failing program small, by dropping statements and replacing nodes with their own parts.

Each round tries a batch of cuts in one compile, the largest first. Those that keep the fault are then made together.
"""

import ast
import re
from collections import Counter
from itertools import compress
from typing import NamedTuple

from tests.fuzz.modules import defined_name

_BATCH = 12
_COMPOUND = ast.If | ast.For | ast.While | ast.Try | ast.With
_OPERATION = ast.BinOp | ast.BoolOp | ast.IfExp | ast.UnaryOp | ast.Compare | ast.NamedExpr


class Cut(NamedTuple):
    module: str
    start: int
    end: int
    # The bytes that go and those that come, which still identify the cut once others have moved it.
    change: tuple

    def overlaps(self, other):
        return self.module == other.module and self.start < other.end and other.start < self.end


def _apart(cuts):
    kept = []
    for cut in cuts:
        if not any(map(cut.overlaps, kept)):
            kept.append(cut)
    return kept


def _words(text):
    return Counter(re.findall(r"\w+", text))


def _replacements(node, used):
    """The source of each thing that might stand in a node's place."""
    if isinstance(node, ast.stmt):
        name = None if isinstance(node, ast.Assign) and node.col_offset else defined_name(node)
        is_needed = name and not name.startswith("__") and used[name] > _words(ast.unparse(node))[name]
        if not is_needed and not isinstance(node, ast.Pass | ast.Import | ast.ImportFrom | ast.Return):
            yield "pass"
        if isinstance(node, _COMPOUND):
            yield ast.unparse(node.body).replace("\n", "\n" + " " * node.col_offset)
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Call | ast.Subscript | _OPERATION):
            yield "return 0"
    elif isinstance(node, ast.Call):
        yield from (f"({ast.unparse(part)})" for part in node.args)
        if len(node.args) > 1 and ast.unparse(node.func).endswith("out"):
            yield from (ast.unparse(ast.Call(node.func, [part], [])) for part in node.args)
    elif isinstance(node, _OPERATION):
        yield from (f"({ast.unparse(part)})" for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))


def _cuts(program):
    used = _words("".join(program.values()))
    for module, text in program.items():
        data = text.encode()
        starts = [0, 0, *(found.end() for found in re.finditer(b"\n", data))]
        pending = ast.parse(text).body
        while pending:
            node = pending.pop()
            # Python 3.11 gives no true positions inside an f-string.
            pending += [] if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node)
            for replacement in _replacements(node, used):
                first = next(iter(getattr(node, "decorator_list", ())), node)
                start, end = starts[first.lineno] + node.col_offset, starts[node.end_lineno] + node.end_col_offset
                yield Cut(module, start, end, (data[start:end], replacement.encode()))


def _is_idle(statement, here, used):
    """Whether nothing needs the statement. An import or a declaration loses the names that nothing needs."""
    match statement:
        case ast.Import() | ast.ImportFrom():
            statement.names = [alias for alias in statement.names if here[alias.name] != 1]
            return not statement.names
        case ast.Global() | ast.Nonlocal():
            statement.names = [name for name in statement.names if here[name] > 1]
            return not statement.names
        case ast.FunctionDef() | ast.ClassDef() | ast.AnnAssign():
            name = defined_name(statement)
            is_implicit = name == "run" or name.startswith("__")
            return not is_implicit and used[name] == _words(ast.unparse(statement))[name]
    return isinstance(statement, ast.Pass)


def _tidied(program):
    while True:
        used, tidy = _words("".join(program.values())), {}
        for module, text in program.items():
            tree, everywhere = ast.parse(text), _words(text)
            pending = [(tree, everywhere)]
            while pending:
                node, here = pending.pop()
                here = _words(ast.unparse(node)) if isinstance(node, ast.FunctionDef) else here
                for field in ("body", "orelse", "finalbody", "handlers", "cases"):
                    if block := getattr(node, field, None):
                        block[:] = [each for each in block if not _is_idle(each, here, used)]
                        if not block and node is not tree and field != "orelse":
                            block.append(ast.Pass())
                        pending += [(each, here) for each in block]
            tidy[module] = ast.unparse(tree) + "\n"
        if tidy == program:
            return program
        program = tidy


def _with_cuts(program, cuts):
    """None if that is not Python."""
    texts = {module: text.encode() for module, text in program.items()}
    for module, start, end, (_, replacement) in sorted(cuts, reverse=True):
        texts[module] = texts[module][:start] + replacement + texts[module][end:]
    try:
        return _tidied({module: text.decode() for module, text in texts.items()})
    except SyntaxError:
        return None


def shrink(program, still_fail, rounds):
    """`still_fail` takes a list of programs and gives a bool for each."""

    def failing(choices):
        made = [(cuts, smaller) for cuts in choices if (smaller := _with_cuts(program, cuts))]
        return list(compress(made, still_fail([smaller for _, smaller in made]))) if made else []

    tried = set()
    for _ in range(rounds):
        cuts = [cut for cut in _cuts(program) if cut.change not in tried]
        cuts.sort(key=lambda cut: len(cut.change[1]) - len(cut.change[0]))
        # A cut within another is wasted if that one works, so it only fills up the batch.
        batch = [*dict.fromkeys(_apart(cuts) + cuts)][:_BATCH]
        if not batch:
            break
        alone = failing([cut] for cut in batch)
        good = [cut for (cut,), _ in alone]
        tried |= {cut.change for cut in batch if cut not in good}
        good = _apart(good)
        # Two cuts that each keep the fault may together remove it.
        together = failing(good[:count] for count in (len(good), len(good) // 2) if count > 1)
        if alone:
            program = (together or alone)[0][1]
    return program
