// The convex pieces that an upright capsule can meet, and how far it gets among them.
//
// A capsule is its `feet`, `radius` and `height`. An obstacle measures its distance to the capsule's axis, which runs
// between the centres of the two round ends.

import { Triangle, Vector3 } from "three";

// A sweep ignores what it would sink into by less than this share of the radius, such as the seam between two tiles.
const SLOP = 0.0025;

const end = /* @__PURE__ */ new Vector3();
const near = /* @__PURE__ */ new Vector3();

/** `normal` leads from the obstacle's `point` to the capsule. */
export class Contact {
  point = new Vector3();
  normal = new Vector3();
  body = null;

  copy({ point, normal, body }) {
    this.point.copy(point);
    this.normal.copy(normal);
    this.body = body;
    return this;
  }
}

function measureFrom(contact, x, low, high, z) {
  const { point, normal } = contact;
  const distance = normal.set(x - point.x, Math.min(Math.max(point.y, low), high) - point.y, z - point.z).length();
  if (distance > 0) normal.divideScalar(distance);
  else normal.set(0, 1, 0);
  return distance;
}

export class Facet extends Triangle {
  normal = new Vector3();
  body = null;

  /** Whether the axis keeps `gap` from the facet's plane all through a motion. */
  staysClear(x, low, high, z, motion, gap) {
    const { a, normal } = this;
    const first = (x - a.x) * normal.x + (low - a.y) * normal.y + (z - a.z) * normal.z;
    const rise = (high - low) * normal.y;
    const drift = motion.dot(normal);
    return (
      first + Math.min(rise, 0) + Math.min(drift, 0) >= gap || first + Math.max(rise, 0) + Math.max(drift, 0) <= -gap
    );
  }

  /** Where the upright line through (x, z) meets it, or NaN. */
  heightAt(x, z) {
    const { a, b, c, normal } = this;
    const side = (p, q) => ((q.z - p.z) * (x - p.x) - (q.x - p.x) * (z - p.z)) * normal.y;
    if (Math.abs(normal.y) < 1e-6 || side(a, b) < 0 || side(b, c) < 0 || side(c, a) < 0) return NaN;
    return a.y - ((x - a.x) * normal.x + (z - a.z) * normal.z) / normal.y;
  }

  measure(x, low, high, z, contact) {
    const { a, b, c } = this;
    const { point } = contact;
    this.closestPointToPoint(end.set(x, low, z), point);
    if (a.y > low || b.y > low || c.y > low) {
      const through = this.heightAt(x, z);
      if (through >= low && through <= high) {
        // It cuts the axis, and the way out is up.
        point.set(x, through, z);
        contact.normal.set(0, 1, 0);
        return low - through;
      }
      let least = point.distanceToSquared(end);
      const top = this.closestPointToPoint(end.setY(high), near).distanceToSquared(end);
      if (top < least) point.copy(near);
      least = Math.min(least, top);
      least = nearerOnEdge(a, b, x, low, high, z, least, point);
      least = nearerOnEdge(b, c, x, low, high, z, least, point);
      nearerOnEdge(c, a, x, low, high, z, least, point);
    }
    return measureFrom(contact, x, low, high, z);
  }
}

/** Tries the edge's point that is nearest as seen from above, and gives the least squared distance so far. */
function nearerOnEdge(p, q, x, low, high, z, least, point) {
  const dx = q.x - p.x;
  const dz = q.z - p.z;
  const span = dx * dx + dz * dz;
  const t = span > 1e-18 ? ((x - p.x) * dx + (z - p.z) * dz) / span : (low - p.y) / (q.y - p.y);
  near.lerpVectors(p, q, Math.min(Math.max(t, 0), 1));
  const squared = near.distanceToSquared(end.set(x, Math.min(Math.max(near.y, low), high), z));
  if (!(squared < least)) return least;
  point.copy(near);
  return squared;
}

export class Ball {
  constructor(body, radius) {
    this.body = body;
    this.radius = radius;
  }

  staysClear() {
    return false;
  }

  heightAt() {
    return NaN;
  }

  measure(x, low, high, z, contact) {
    contact.point.copy(this.body.position);
    const distance = measureFrom(contact, x, low, high, z);
    contact.point.addScaledVector(contact.normal, this.radius);
    return distance - this.radius;
  }
}

const probe = /* @__PURE__ */ new Contact();
const STILL = /* @__PURE__ */ new Vector3();

/** The obstacles in one small part of space. Facets are used again, so that a move makes no garbage. */
export class Surroundings {
  #obstacles = [];
  #count = 0;
  #facets = [];
  #facetCount = 0;

  clear() {
    this.#count = this.#facetCount = 0;
  }

  add(obstacle) {
    this.#obstacles[this.#count++] = obstacle;
  }

  addFacet(body) {
    const facet = (this.#facets[this.#facetCount++] ??= new Facet());
    facet.body = body;
    this.add(facet);
    return facet;
  }

  /** The share of `motion` that the capsule can go. If that is less than 1, `contact` has what stops it. */
  sweep({ feet, radius, height }, motion, contact, ignored) {
    const slop = radius * SLOP;
    const low = feet.y + radius;
    const high = feet.y + height - radius;
    let share = 1;
    for (let at = 0; at < this.#count; at++) {
      const obstacle = this.#obstacles[at];
      if (obstacle.body === ignored || obstacle.staysClear(feet.x, low, high, feet.z, motion, radius - slop)) continue;
      // The distance to a convex shape is convex along a line, so Newton's method never overshoots.
      for (let t = 0, round = 0; ; round++) {
        const rise = motion.y * t;
        const gap =
          obstacle.measure(feet.x + motion.x * t, low + rise, high + rise, feet.z + motion.z * t, probe) - radius;
        const closing = -motion.dot(probe.normal);
        if (closing < 1e-9) break;
        if (gap < -0.9 * slop || round === 20) {
          const touch = Math.max(0, t + gap / closing);
          if (touch < share) {
            share = touch;
            contact.copy(probe).body = obstacle.body;
          }
          break;
        }
        if (t === 1 || t + gap / closing > share) break;
        t = Math.min(1, t + (gap + slop) / closing);
      }
    }
    return share;
  }

  /** Moves the capsule out of what it overlaps, and tells whether it had to. */
  pushOut({ feet, radius, height }) {
    let hasMoved = false;
    for (let at = 0; at < this.#count; at++) {
      const obstacle = this.#obstacles[at];
      const low = feet.y + radius;
      const high = feet.y + height - radius;
      if (obstacle.staysClear(feet.x, low, high, feet.z, STILL, radius - 1e-6)) continue;
      const depth = radius - obstacle.measure(feet.x, low, high, feet.z, probe);
      if (depth > 1e-6) {
        feet.addScaledVector(probe.normal, depth);
        hasMoved = true;
      }
    }
    return hasMoved;
  }

  /** Whether there is a floor at (x, z) from `low` up to `high`, whose normal rises by `flatness` at least. */
  hasFloor(x, z, low, high, flatness) {
    for (let at = 0; at < this.#count; at++) {
      const obstacle = this.#obstacles[at];
      const y = obstacle.heightAt(x, z);
      if (y >= low && y <= high && Math.abs(obstacle.normal.y) >= flatness) return true;
    }
    return false;
  }
}
