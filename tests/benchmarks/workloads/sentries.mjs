class State {
  enter() {}
}

class Idle extends State {
  enter(guard) {
    guard.timer = 1.5;
  }
  update(guard, dt) {
    guard.timer -= dt;
    return guard.timer <= 0 ? Patrol : null;
  }
}

class Patrol extends State {
  update(guard, dt) {
    guard.x += guard.speed * dt;
    return guard.x > 10 ? Return : null;
  }
}

class Return extends State {
  update(guard, dt) {
    guard.x -= 2 * guard.speed * dt;
    if (guard.x >= 0) return null;
    guard.laps += 1;
    return Idle;
  }
}

class Guard {
  constructor(speed) {
    this.x = 0;
    this.timer = 0;
    this.speed = speed;
    this.laps = 0;
    this.state = new Idle();
  }
  update(dt) {
    const Following = this.state.update(this, dt);
    if (Following) {
      this.state = new Following();
      this.state.enter(this);
    }
  }
}

class Boss extends Guard {}

const KINDS = { guard: Guard, boss: Boss };
const spawn = (kind, speed) => new KINDS[kind](speed);

export function run() {
  const guards = Array.from({ length: 200 }, (_, i) => spawn(i % 9 === 0 ? "boss" : "guard", 1 + (i % 5) * 0.5));
  for (let step = 0; step < 4000; step++) for (const guard of guards) guard.update(1 / 32);
  return guards.reduce((sum, guard) => sum + guard.laps, 0);
}
