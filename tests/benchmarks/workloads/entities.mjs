const State = Object.freeze({ IDLE: 1, CHASING: 2, FLEEING: 3 });

class Entity {
  constructor(x, speed) {
    this.x = x;
    this.speed = speed;
    this.health = 100;
  }
  get alive() {
    return this.health > 0;
  }
  update(target, dt) {
    this.x = Math.max(-100, Math.min(100, this.x + this.speed * dt));
  }
}

class Bullet extends Entity {
  update(target, dt) {
    super.update(target, dt);
    this.health -= 2;
  }
}

class Monster extends Entity {
  constructor(x) {
    super(x, 0);
    this.state = State.IDLE;
  }
  update(target, dt) {
    const gap = target - this.x;
    switch (this.state) {
      case State.IDLE:
        this.speed = 0;
        this.health = Math.min(this.health + 1, 100);
        if (Math.abs(gap) < 30) this.state = State.CHASING;
        break;
      case State.CHASING:
        this.speed = gap > 0 ? 6 : -6;
        if (Math.abs(gap) < 4) this.health -= 3;
        if (this.health < 40) this.state = State.FLEEING;
        break;
      case State.FLEEING:
        this.speed = gap > 0 ? -9 : 9;
        if (Math.abs(gap) > 45) this.state = State.IDLE;
        break;
    }
    super.update(target, dt);
  }
}

export function run() {
  let entities = Array.from({ length: 400 }, (_, n) => new Monster(n * 0.5 - 100));
  let chasing = 0;
  for (let frame = 0; frame < 3000; frame++) {
    const target = Math.abs((frame % 600) - 300) / 2 - 75;
    entities.push(new Bullet(target, frame % 2 ? 40 : -40));
    for (const entity of entities) entity.update(target, 0.05);
    entities = entities.filter((entity) => entity.alive);
    for (const entity of entities) if (entity instanceof Monster && entity.state === State.CHASING) chasing++;
  }
  return chasing + entities.length;
}
