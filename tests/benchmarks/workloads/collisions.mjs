const WORLD = 200;
const BUCKET = 8;
const REACH = 4;

class Vec {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vec(this.x + other.x, this.y + other.y);
  }
  minus(other) {
    return new Vec(this.x - other.x, this.y - other.y);
  }
  times(factor) {
    return new Vec(this.x * factor, this.y * factor);
  }
}

class Ball {
  constructor(position, velocity) {
    this.position = position;
    this.velocity = velocity;
  }
  bucket() {
    return [Math.floor(this.position.x / BUCKET), Math.floor(this.position.y / BUCKET)];
  }
}

const wrap = (value) => ((value % WORLD) + WORLD) % WORLD;

function countContacts(balls) {
  const buckets = new Map();
  for (const ball of balls) {
    const [column, row] = ball.bucket();
    const key = column * 1024 + row;
    const bucket = buckets.get(key);
    if (bucket) bucket.push(ball);
    else buckets.set(key, [ball]);
  }
  let contacts = 0;
  for (const ball of balls) {
    const [column, row] = ball.bucket();
    for (let dx = -1; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++) {
        for (const other of buckets.get((column + dx) * 1024 + row + dy) ?? []) {
          const gap = other.position.minus(ball.position);
          if (other !== ball && gap.x ** 2 + gap.y ** 2 < REACH ** 2) contacts++;
        }
      }
    }
  }
  return contacts;
}

export function run() {
  const balls = Array.from(
    { length: 600 },
    (_, n) => new Ball(new Vec((n * 37) % 199, (n * 91) % 197), new Vec((n % 9) - 4.5, (n % 7) - 3.5)),
  );
  let contacts = 0;
  for (let n = 0; n < 60; n++) {
    for (const ball of balls) {
      const moved = ball.position.plus(ball.velocity.times(0.25));
      ball.position = new Vec(wrap(moved.x), wrap(moved.y));
    }
    contacts += countContacts(balls);
  }
  return contacts;
}
