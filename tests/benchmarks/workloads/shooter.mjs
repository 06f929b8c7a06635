const WIDTH = 320, HEIGHT = 240;
let bullets, enemies, score;

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  times(scale) {
    return new Vector(this.x * scale, this.y * scale);
  }
}

class Enemy {
  constructor(number) {
    this.place = new Vector((number * 37) % WIDTH, 0);
    this.speed = new Vector((number % 3) - 1, 1);
    this.health = 3;
  }
}

function update(frame) {
  if (frame % 4 === 0) enemies.push(new Enemy(frame));
  bullets.push({ x: (frame * 13) % WIDTH, y: HEIGHT, speed: 2.5 });
  for (const bullet of bullets) bullet.y -= bullet.speed;
  bullets = bullets.filter((bullet) => bullet.y > 0);
  for (const enemy of enemies.slice()) {
    enemy.place = enemy.place.plus(enemy.speed.times(1.5));
    for (const bullet of bullets) {
      if (Math.sqrt((bullet.x - enemy.place.x) ** 2 + (bullet.y - enemy.place.y) ** 2) < 4.1) {
        enemy.health -= 1;
        bullet.y = 0;
      }
    }
    if (enemy.health <= 0 || enemy.place.y > HEIGHT) {
      score += enemy.health <= 0 ? 10 : -1;
      enemies.splice(enemies.indexOf(enemy), 1);
    }
  }
}

export function run() {
  [bullets, enemies, score] = [[], [], 0];
  for (let frame = 0; frame < 900; frame++) update(frame);
  return score;
}
