function* glide(ship, to, frames, ease) {
  const start = ship.x;
  for (let frame = 1; frame <= frames; frame++) {
    ship.x = start + (to - start) * ease(frame / frames);
    yield 1;
  }
}

function* attack(ship, number) {
  for (let sweep = 0; sweep < 6; sweep++) {
    yield* glide(ship, ((number * 13 + sweep * 29) % 80) - 40, 20 + (number % 15), (t) => t * t * (3 - 2 * t));
    for (let n = 0; n < 3; n++) {
      ship.shots += ship.x > 0 ? 2 : 1;
      yield 4;
    }
  }
  yield* glide(ship, 0, 30, (t) => t * t);
}

export function run() {
  const ships = [];
  let tasks = [];
  for (let frame = 0; frame < 2500; frame++) {
    const ship = { x: 0, shots: 0 };
    ships.push(ship);
    tasks.push({ script: attack(ship, frame), wake: 0 });
    const running = [];
    for (const task of tasks) {
      if (task.wake <= frame) {
        const { done, value } = task.script.next();
        if (done) continue;
        task.wake = frame + value;
      }
      running.push(task);
    }
    tasks = running;
  }
  return ships.reduce((total, ship) => total + ship.shots, 0);
}
