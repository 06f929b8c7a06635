// A character's move: ride the ground, get out of what has moved in, go sideways, and then go up or down.
//
// Each motion is swept, so no speed passes through a wall.

import { Vector3 } from "three";
import { surroundings } from "./bodies.js";
import { Contact } from "./obstacles.js";

// A longer move is cut up, so that few triangles are near each part.
const LONGEST = 2;
const SLIDES = 4;

const hit = /* @__PURE__ */ new Contact();
const motion = /* @__PURE__ */ new Vector3();
const plane = /* @__PURE__ */ new Vector3();
const lastPlane = /* @__PURE__ */ new Vector3();
const start = /* @__PURE__ */ new Vector3();
const slid = /* @__PURE__ */ new Vector3();
const slidVelocity = /* @__PURE__ */ new Vector3();
const wanted = /* @__PURE__ */ new Vector3();

function clip(vector, normal) {
  vector.addScaledVector(normal, -Math.min(0, vector.dot(normal)));
}

export class Walker {
  feet = new Vector3();
  #velocity = new Vector3();
  #ground = new Contact();
  #wall = new Contact();
  #ceiling = new Contact();
  // Where the feet were after the last move, in the ground's own frame and in the world.
  #anchor = new Vector3();
  #anchoredAt = new Vector3();
  #carried = new Vector3();

  /** `flatness` is the cosine of the steepest slope. */
  constructor(bodies, radius, height, step, flatness) {
    Object.assign(this, { bodies, radius, height, step, flatness });
    this.steepness = Math.sqrt(1 - flatness * flatness) / flatness;
  }

  move(x, y, z, vx, vy, vz, dt, wasPlaced) {
    const { feet } = this;
    const ground = this.#ground;
    feet.set(x, y, z);
    const velocity = this.#velocity.set(vx, vy, vz);
    if (wasPlaced || ground.body?.isRemoved) ground.body = null;
    this.#wall.body = this.#ceiling.body = null;
    this.#ride();
    const parts = Math.ceil((velocity.length() * dt) / LONGEST) || 1;
    for (let part = 0; part < parts; part++) this.#advance(dt / parts);
    if (ground.body) {
      this.#anchor.copy(feet).applyMatrix4(ground.body.toLocal);
      this.#anchoredAt.copy(this.#anchor).applyMatrix4(ground.body.toWorld);
    }
    const carried = this.#carried;
    const state = [feet.x, feet.y, feet.z, velocity.x, velocity.y, velocity.z, carried.x, carried.y, carried.z];
    for (const { body, point, normal } of [ground, this.#wall, this.#ceiling]) {
      state.push(body?.id ?? 0, point.x, point.y, point.z, normal.x, normal.y, normal.z);
    }
    return state;
  }

  #ride() {
    const { body } = this.#ground;
    const carried = this.#carried.set(0, 0, 0);
    if (body) carried.copy(this.#anchor).applyMatrix4(body.toWorld).sub(this.#anchoredAt);
    const length = carried.length();
    if (length === 0) return;
    this.#ground.point.add(carried);
    this.bodies.gather(this, length, length);
    motion.copy(carried);
    for (let round = 0; round < SLIDES && this.#go(body); round++) clip(motion, hit.normal);
  }

  #advance(dt) {
    const velocity = this.#velocity;
    const ground = this.#ground;
    const sideways = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z) * dt;
    const drop = Math.max(this.step, sideways * this.steepness) + 0.05 * this.radius;
    const fall = Math.abs(velocity.y) * dt;
    // A fall slides sideways too.
    const reach = sideways + fall;
    this.bodies.gather(this, reach, drop + fall);
    for (let round = 0; round < SLIDES && surroundings.pushOut(this); round++) {
      this.bodies.gather(this, reach, drop + fall);
    }

    const isWalking = ground.body !== null && velocity.y <= 0;
    ground.body = null;
    if (sideways > 0) this.#goSideways(dt, isWalking);
    if (isWalking && this.#settle(drop)) velocity.y = 0;
    else this.#goUpright(dt);
  }

  /** Goes as far along `motion` as it can. If something is in the way, that is `hit`, and `motion` is what is left. */
  #go(ignored = null) {
    const share = surroundings.sweep(this, motion, hit, ignored);
    this.feet.addScaledVector(motion, share);
    motion.multiplyScalar(1 - share);
    return share < 1;
  }

  #goSideways(dt, isWalking) {
    const { feet } = this;
    const velocity = this.#velocity;
    wanted.set(velocity.x * dt, 0, velocity.z * dt);
    start.copy(feet);
    const { x, z } = velocity;
    if (!this.#slide(this.#wall) || !isWalking || this.step === 0) return;

    // It may be a step: go again from higher up, and keep that if it ends further on, and on something low enough.
    slid.copy(feet);
    slidVelocity.copy(velocity);
    feet.copy(start);
    velocity.set(x, velocity.y, z);
    motion.set(0, this.step, 0);
    this.#go();
    const lift = feet.y - start.y;
    const isStillBlocked = this.#slide(null);
    const gain = motion.subVectors(feet, slid).dot(wanted) / wanted.lengthSq();
    motion.set(0, -lift - 0.05 * this.radius, 0);
    if (gain > 0.01 && this.#go() && this.#bears(hit) && hit.point.y <= this.#ground.point.y + this.step + 1e-4) {
      if (!isStillBlocked) this.#wall.body = null;
    } else {
      feet.copy(slid);
      velocity.copy(slidVelocity);
    }
  }

  /** Goes by `wanted`, up slopes and along walls. Tells whether it met a wall, and notes that in `wall`. */
  #slide(wall) {
    const velocity = this.#velocity;
    let isBlocked = false;
    motion.copy(wanted);
    for (let round = 0; round < SLIDES && this.#go(); round++) {
      const { normal } = hit;
      if (normal.y >= this.flatness) {
        motion.y = -(motion.x * normal.x + motion.z * normal.z) / normal.y;
        continue;
      }
      wall?.copy(hit);
      // Taken as upright, so that a steep slope is not climbed.
      plane.set(normal.x, 0, normal.z).normalize();
      clip(motion.setY(0), plane);
      clip(velocity, plane);
      if (isBlocked && motion.dot(lastPlane) < -1e-9) {
        velocity.set(0, velocity.y, 0);
        break;
      }
      lastPlane.copy(plane);
      isBlocked = true;
    }
    return isBlocked;
  }

  /** Keeps to the ground down a slope or a step, if there is any within `drop`. */
  #settle(drop) {
    const share = surroundings.sweep(this, motion.set(0, -drop, 0), hit, null);
    if (share === 1 || !this.#bears(hit)) return false;
    this.feet.y -= drop * share;
    this.#land();
    return true;
  }

  #goUpright(dt) {
    const velocity = this.#velocity;
    const fall = -velocity.y * dt;
    const from = this.feet.y;
    // One that is at rest still feels for the ground.
    if (fall >= 0 && this.#settle(fall + 0.01 * this.radius)) return;
    motion.set(0, -fall, 0);
    for (let round = 0; round < SLIDES && this.#go(); round++) {
      if (fall > 0 && this.#bears(hit)) return this.#land();
      if (fall < 0 && hit.normal.y < -0.7) {
        this.#ceiling.copy(hit);
        velocity.y = 0;
        return;
      }
      this.#wall.copy(hit);
      clip(motion, hit.normal);
      // Wedged between steep faces, it stands, or it could never jump out.
      if (round === SLIDES - 1 && fall > 0 && from - this.feet.y < 0.01 * fall) this.#land();
    }
  }

  /** Whether it can stand there: on a gentle slope, or on an edge that is no more than a step above a floor. */
  #bears({ point, normal }) {
    if (normal.y >= this.flatness) return true;
    const hasFloor = (out) => {
      const [x, z] = [point.x + normal.x * out, point.z + normal.z * out];
      return surroundings.hasFloor(x, z, point.y - this.step - 1e-4, point.y, this.flatness);
    };
    return normal.y > 0.01 && (hasFloor(this.radius / 4) || hasFloor(this.radius));
  }

  #land() {
    const { normal } = this.#ground.copy(hit);
    if (normal.y < this.flatness) normal.set(0, 1, 0);
    this.#velocity.y = 0;
  }
}
