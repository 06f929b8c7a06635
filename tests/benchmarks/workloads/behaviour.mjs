const OK = 1;
const FAIL = 2;
const RUNNING = 3;

class Agent {
  constructor(x) {
    this.x = x;
    this.energy = 50;
    this.meals = 0;
  }
}

class Sequence {
  constructor(...children) {
    this.children = children;
  }
  tick(agent) {
    for (const child of this.children) {
      const status = child.tick(agent);
      if (status !== OK) return status;
    }
    return OK;
  }
}

class Selector {
  constructor(...children) {
    this.children = children;
  }
  tick(agent) {
    for (const child of this.children) {
      const status = child.tick(agent);
      if (status !== FAIL) return status;
    }
    return FAIL;
  }
}

class Condition {
  constructor(test) {
    this.test = test;
  }
  tick(agent) {
    return this.test(agent) ? OK : FAIL;
  }
}

class Action {
  constructor(fn) {
    this.fn = fn;
  }
  tick(agent) {
    return this.fn(agent);
  }
}

function eat(a) {
  a.energy += 30;
  a.meals += 1;
  return OK;
}

function walkHome(a) {
  a.x -= 0.75;
  return a.x <= 0 ? OK : RUNNING;
}

function wander(a) {
  a.x += 0.5;
  a.energy -= 1;
  return RUNNING;
}

export function run() {
  const tree = new Selector(
    new Sequence(new Condition((a) => a.energy < 20), new Action(walkHome), new Action(eat)),
    new Sequence(new Condition((a) => a.x < 100), new Action(wander)),
  );
  const agents = Array.from({ length: 100 }, (_, i) => new Agent(i * 0.5));
  for (let step = 0; step < 4000; step++) for (const agent of agents) tree.tick(agent);
  return agents.reduce((sum, a) => sum + a.meals, 0);
}
