const WIDTH = 64;
const HEIGHT = 48;
const ROCK = 0;
const FLOOR = 1;
const FINDS = [2, 3, 3, 4, 5];

// Math.random takes no seed. This is MT19937, seeded as CPython seeds it, so that both sides make the same maps.
class Twister {
  state = new Uint32Array(624);
  index = 624;
  constructor(seed) {
    const { state } = this;
    const mixed = (i, factor) => Math.imul(state[i - 1] ^ (state[i - 1] >>> 30), factor);
    state[0] = 19650218;
    for (let i = 1; i < 624; i++) state[i] = mixed(i, 1812433253) + i;
    for (let n = 0, i = 1; n < 624 + 623; n++) {
      state[i] = n < 624 ? (state[i] ^ mixed(i, 1664525)) + seed : (state[i] ^ mixed(i, 1566083941)) - i;
      if (++i === 624) {
        state[0] = state[623];
        i = 1;
      }
    }
    state[0] = 0x80000000;
  }
  next() {
    const { state } = this;
    if (this.index === 624) {
      for (let i = 0; i < 624; i++) {
        const bits = (state[i] & 0x80000000) | (state[(i + 1) % 624] & 0x7fffffff);
        state[i] = state[(i + 397) % 624] ^ (bits >>> 1) ^ (bits & 1 ? 0x9908b0df : 0);
      }
      this.index = 0;
    }
    let bits = state[this.index++];
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }
  fraction() {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }
  below(limit) {
    let value;
    do value = this.next() >>> Math.clz32(limit);
    while (value >= limit);
    return value;
  }
  shuffle(items) {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
  }
}

class Room {
  constructor(left, top, width, height) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }
  touches(other) {
    return (
      this.left <= other.left + other.width &&
      other.left <= this.left + this.width &&
      this.top <= other.top + other.height &&
      other.top <= this.top + this.height
    );
  }
}

function generate(rng) {
  const rooms = [];
  for (let n = 0; n < 80; n++) {
    const width = 4 + rng.below(7);
    const height = 3 + rng.below(6);
    const room = new Room(rng.below(WIDTH - width), rng.below(HEIGHT - height), width, height);
    if (!rooms.some((other) => room.touches(other))) rooms.push(room);
  }
  rng.shuffle(rooms);
  const tiles = Array.from({ length: HEIGHT }, () => new Array(WIDTH).fill(ROCK));
  for (let i = 1; i < rooms.length; i++) {
    const start = rooms[i - 1];
    const end = rooms[i];
    for (let x = Math.min(start.left, end.left); x <= Math.max(start.left, end.left); x++) tiles[start.top][x] = FLOOR;
    for (let y = Math.min(start.top, end.top); y <= Math.max(start.top, end.top); y++) tiles[y][end.left] = FLOOR;
  }
  for (const room of rooms) {
    for (let y = room.top; y < room.top + room.height; y++) {
      for (let x = room.left; x < room.left + room.width; x++) {
        tiles[y][x] = rng.fraction() < 0.1 ? FINDS[rng.below(FINDS.length)] : FLOOR;
      }
    }
  }
  return tiles;
}

export function run() {
  let total = 0;
  for (let seed = 0; seed < 300; seed++) {
    for (const row of generate(new Twister(seed))) total += row.reduce((a, b) => a + b, 0);
  }
  return total;
}
