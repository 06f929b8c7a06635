const whileAlive = (method) =>
  function (...values) {
    if (this.health > 0) method.apply(this, values);
  };

class Events {
  handlers = new Map();
  emit(name, ...values) {
    for (const handler of this.handlers.get(name) ?? []) handler(...values);
  }
}

class Actor {
  constructor(x) {
    this.x = x;
    this.age = 0;
  }
  update() {
    this.age += 1;
  }
}

const Healing = (Base) =>
  class extends Base {
    health = 50;
    update(target) {
      super.update(target);
      this.health = Math.min(50, this.health + 1);
    }
  };

const Thinking = (Base) =>
  class extends Base {
    state = "patrol";
    update(target) {
      super.update(target);
      this[this.state](target);
    }
  };

class Guard extends Healing(Thinking(Actor)) {
  constructor(x, events) {
    super(x);
    this.events = events;
  }
  patrol(target) {
    this.x = (((this.x + 3) % 200) + 200) % 200;
    if (Math.abs(this.x - target) < 20) this.state = "chase";
  }
  chase(target) {
    this.x += target > this.x ? 2 : -2;
    if (Math.abs(this.x - target) < 3) {
      this.hurt(4);
      this.state = "patrol";
    }
  }
}
Guard.prototype.hurt = whileAlive(function (amount) {
  this.health -= amount;
  this.events.emit("hurt", amount);
});

export function run() {
  const events = new Events();
  let hits = 0;
  events.handlers.set("hurt", [(amount) => (hits += amount)]);
  const guards = Array.from({ length: 200 }, (_, at) => new Guard((at * 7) % 200, events));
  for (let tick = 0; tick < 2000; tick++) for (const guard of guards) guard.update(tick % 200);
  return guards.reduce((sum, guard) => sum + guard.x + guard.health + guard.age, hits);
}
