class Machine {
  stack = [];
  pc = 0;
  memory = new Array(16).fill(0);
}

const OPS = {
  push(m, arg) {
    m.stack.push(arg);
  },
  add(m) {
    const b = m.stack.pop();
    const top = m.stack.length - 1;
    m.stack[top] = (m.stack[top] + b) % 10007;
  },
  load(m, arg) {
    m.stack.push(m.memory[arg]);
  },
  store(m, arg) {
    m.memory[arg] = m.stack.pop();
  },
  jnz(m, arg) {
    if (m.stack.pop()) m.pc = arg;
  },
};

function assemble(text) {
  return text.split(";").map((line) => {
    const [name, arg] = line.trim().split(" ");
    return { name, arg: arg ? Number(arg) : 0 };
  });
}

export function run() {
  const code = assemble("load 0; push 1; add; store 0; load 1; load 0; add; store 1; load 0; jnz 0");
  let total = 0;
  for (let k = 0; k < 8; k++) {
    const m = new Machine();
    m.memory[1] = k;
    while (m.pc < code.length) {
      const { name, arg } = code[m.pc++];
      OPS[name](m, arg);
    }
    total += m.memory[1];
  }
  return total;
}
