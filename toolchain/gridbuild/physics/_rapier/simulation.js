// Rapier's world: its steps, contacts, rays and joints.

import { Quaternion, Vector3 } from "three";

import { Frame, Part } from "./part.js";
import { EventQueue, JointData, MotorModel, QueryFilterFlags, Ray, World } from "./rapier.bundle.js";

export { Part } from "./part.js";
export { Shapes, plainShape, shapesOf } from "./shapes.js";

const ZERO = /* @__PURE__ */ new Vector3();
const X = /* @__PURE__ */ new Vector3(1, 0, 0);
const IMPULSE = 8;
const JOINTS = {
  hinge: () => JointData.revolute(ZERO, ZERO, X),
  slider: () => JointData.prismatic(ZERO, ZERO, X),
  ball: () => JointData.spherical(ZERO, ZERO),
  weld: () => JointData.fixed(ZERO, new Quaternion(), ZERO, new Quaternion()),
  rope: (length) => JointData.rope(length, ZERO, ZERO),
  spring: (length, stiffness, damping) => JointData.spring(length, stiffness, damping, ZERO, ZERO),
};

export class Link {
  constructor(world, joint) {
    Object.assign(this, { world, joint });
  }

  limit(least, most) {
    this.joint.setLimits(least, most);
  }

  drive(speed, strength) {
    this.joint.configureMotorModel(MotorModel.ForceBased);
    // So stiff that only `strength` limits it.
    this.joint.configureMotorVelocity(speed, 1000 * strength);
    this.joint.setMotorMaxForce(strength);
    this.joint.body1().wakeUp();
    this.joint.body2().wakeUp();
  }

  remove() {
    this.world.removeImpulseJoint(this.joint, true);
  }
}

export class Simulation {
  // The parts that have a force for the next step.
  forced = new Set();
  #queue = new EventQueue(true);
  #partOf = new Map();
  // Rapier's rays know where a collider is only after a step, so these are tried one by one.
  #placed = new Set();
  #moving = [];
  #steps = 0;
  #frame = new Frame();
  #events = [];
  #begun = new Map();
  #ground;

  constructor(step) {
    this.world = new World(new Vector3());
    this.world.timestep = step;
  }

  setGravity(x, y, z) {
    this.world.gravity.set(x, y, z);
    this.world.forEachRigidBody((body) => body.wakeUp());
  }

  add(...description) {
    const part = new Part(this, ...description);
    part.body.userData = part;
    for (const { handle } of part.colliders) this.#partOf.set(handle, part);
    return part;
  }

  placed(part) {
    this.#placed.add(part);
  }

  remove(part) {
    for (const other of part.touching.keys()) {
      other.touching.delete(part);
      this.#events.push([other.id, part.id]);
    }
    for (const { handle } of part.colliders) this.#partOf.delete(handle);
    this.#placed.delete(part);
    this.forced.delete(part);
    part.thing = null;
    this.world.removeRigidBody(part.body);
  }

  /** Returns how many events wait to be taken. */
  step() {
    this.world.step(this.#queue);
    this.#steps++;
    if (this.#placed.size) this.#placed.clear();
    if (this.forced.size) {
      for (const { body } of this.forced) (body.resetForces(false), body.resetTorques(false));
      this.forced.clear();
    }
    this.world.forEachActiveRigidBody(this.#follow);
    this.#dropResting();
    this.#queue.drainCollisionEvents(this.#note);
    return this.#events.length;
  }

  takeEvents() {
    this.#begun.clear();
    return this.#events.splice(0);
  }

  #follow = ({ userData: part }) => {
    if (!part?.thing) return;
    part.read();
    if (part.movedAt < 0) this.#moving.push(part);
    part.movedAt = this.#steps;
  };

  #dropResting() {
    const moving = this.#moving;
    let kept = 0;
    for (const part of moving) {
      if (part.movedAt === this.#steps) moving[kept++] = part;
      else {
        part.movedAt = -1;
        if (part.thing) (part.read(), part.show(1, new Frame()));
      }
    }
    moving.length = kept;
  }

  show(blend) {
    this.#frame.of(null);
    for (const part of this.#moving) part.show(blend, this.#frame);
  }

  #note = (first, second, hasStarted) => {
    const [a, b] = [this.#partOf.get(first), this.#partOf.get(second)];
    if (!a || !b || !(hasStarted || a.touching.has(b))) return;
    const count = (a.touching.get(b) ?? 0) + (hasStarted ? 1 : -1);
    if (count) (a.touching.set(b, count), b.touching.set(a, count));
    else (a.touching.delete(b), b.touching.delete(a));
    if (count === 0) this.#events.push([a.id, b.id]);
    if (!hasStarted) return;
    const meeting = this.#meeting(a, b, first, second);
    // Parts that land together make one blow.
    const key = `${Math.min(a.id, b.id)} ${Math.max(a.id, b.id)}`;
    if (count === 1) this.#events.push(this.#begun.set(key, [a.id, b.id, ...meeting]).get(key));
    else if (this.#begun.has(key)) this.#begun.get(key)[IMPULSE] += meeting.at(-1);
  };

  /** The point, the normal from `a` towards `b`, and the impulse. A sensor has only the two bodies' places. */
  #meeting(a, b, first, second) {
    const point = (a.isSensor ? b : a).body.translation(new Vector3());
    const normal = b.body.translation(new Vector3()).sub(a.body.translation()).normalize();
    const sum = new Vector3();
    let [points, impulse] = [0, 0];
    this.world.contactPair(this.world.getCollider(first), this.world.getCollider(second), (manifold, isFlipped) => {
      for (let at = 0; at < manifold.numContacts(); at++) impulse += manifold.contactImpulse(at);
      for (let at = 0; at < manifold.numSolverContacts(); at++, points++) sum.add(manifold.solverContactPoint(at));
      if (manifold.numSolverContacts()) manifold.normal(normal).multiplyScalar(isFlipped ? -1 : 1);
    });
    return [...(points ? sum.divideScalar(points) : point), ...normal, impulse];
  }

  cast(x, y, z, dx, dy, dz, far, ignored) {
    const ray = new Ray({ x, y, z }, { x: dx, y: dy, z: dz });
    const isSettled = this.#placed.size ? ({ handle }) => !this.#placed.has(this.#partOf.get(handle)) : undefined;
    const filters = [QueryFilterFlags.EXCLUDE_SENSORS, undefined, undefined, ignored?.body, isSettled];
    let hit = this.world.castRayAndGetNormal(ray, far, true, ...filters);
    let part = hit && this.#partOf.get(hit.collider.handle);
    if (isSettled) this.world.propagateModifiedBodyPositionsToColliders();
    for (const each of this.#placed) {
      for (const collider of each === ignored || each.isSensor ? [] : each.colliders) {
        const nearer = collider.castRayAndGetNormal(ray, hit?.timeOfImpact ?? far, true);
        if (nearer) [hit, part] = [nearer, each];
      }
    }
    return hit ? [part.id, hit.timeOfImpact, hit.normal.x, hit.normal.y, hit.normal.z] : [];
  }

  /** `places` are the joint's point on `a`, its point on `b` and its axis, all in the world. */
  join(kind, a, b, places, ...sizes) {
    const other =
      b?.body ?? (this.#ground ??= this.add(-1, { list: [] }, [0, 0, 0, 0, 0, 0, 1], "fixed", 0, false).body);
    // Angles and distances are those of `a` as the other sees them.
    const joint = this.world.createImpulseJoint(JOINTS[kind](...sizes), other, a.body, true);
    const frame = new Quaternion().setFromUnitVectors(X, new Vector3().fromArray(places, 6));
    function within(body, offset) {
      const undo = body.rotation(new Quaternion()).invert();
      const anchor = new Vector3().fromArray(places, offset).sub(body.translation()).applyQuaternion(undo);
      return [anchor, undo.multiply(frame)];
    }
    joint.setLocalFrame1(...within(other, 3));
    joint.setLocalFrame2(...within(a.body, 0));
    joint.setContactsEnabled(sizes.length > 0);
    return new Link(this.world, joint);
  }

  free() {
    this.#queue.free();
    this.world.free();
  }
}
