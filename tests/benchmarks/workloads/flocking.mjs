class Vec3 {
  constructor(x, y, z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
  plus(b) {
    return new Vec3(this.x + b.x, this.y + b.y, this.z + b.z);
  }
  minus(b) {
    return new Vec3(this.x - b.x, this.y - b.y, this.z - b.z);
  }
  times(k) {
    return new Vec3(this.x * k, this.y * k, this.z * k);
  }
  length() {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }
  normalized() {
    const length = this.length();
    return length ? new Vec3(this.x / length, this.y / length, this.z / length) : this;
  }
}

class Bird {
  constructor(number) {
    this.place = new Vec3((number % 7) * 1.5, (number % 5) * 1.25, (number % 11) * 0.75);
    this.speed = new Vec3(0.5, 0, (number % 3) - 1);
  }
  steer(flock) {
    let pull = new Vec3(0, 0, 0);
    for (const other of flock) {
      const offset = other.place.minus(this.place);
      const distance = offset.length();
      if (distance > 0 && distance < 6) pull = pull.plus(offset.times(0.01 - 0.04 / distance).plus(other.speed.times(0.02)));
    }
    this.speed = this.speed.plus(pull).normalized();
  }
}

export function run() {
  const flock = Array.from({ length: 60 }, (_, number) => new Bird(number));
  for (let tick = 0; tick < 120; tick++) {
    for (const bird of flock) bird.steer(flock);
    for (const bird of flock) bird.place = bird.place.plus(bird.speed.times(0.1));
  }
  return flock.reduce((sum, bird) => sum + Math.trunc(bird.place.x), 0);
}
