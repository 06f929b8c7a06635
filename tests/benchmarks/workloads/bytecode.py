"""A stack machine whose operations are functions in a table."""

from collections.abc import Callable


class Machine:
    def __init__(self) -> None:
        self.stack: list[int] = []
        self.pc = 0
        self.memory = [0] * 16


def op_push(m: Machine, arg: int) -> None:
    m.stack.append(arg)


def op_add(m: Machine, arg: int) -> None:
    b = m.stack.pop()
    m.stack[-1] = (m.stack[-1] + b) % 10007


def op_load(m: Machine, arg: int) -> None:
    m.stack.append(m.memory[arg])


def op_store(m: Machine, arg: int) -> None:
    m.memory[arg] = m.stack.pop()


def op_jnz(m: Machine, arg: int) -> None:
    if m.stack.pop():
        m.pc = arg


OPS: dict[str, Callable[[Machine, int], None]] = {
    "push": op_push,
    "add": op_add,
    "load": op_load,
    "store": op_store,
    "jnz": op_jnz,
}


def assemble(text: str) -> list[tuple[str, int]]:
    code = []
    for line in text.split(";"):
        name, _, arg = line.strip().partition(" ")
        code.append((name, int(arg) if arg else 0))
    return code


def run() -> int:
    code = assemble("load 0; push 1; add; store 0; load 1; load 0; add; store 1; load 0; jnz 0")
    total = 0
    for k in range(8):
        m = Machine()
        m.memory[1] = k
        while m.pc < len(code):
            name, arg = code[m.pc]
            m.pc += 1
            OPS[name](m, arg)
        total += m.memory[1]
    return total
