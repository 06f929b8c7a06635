// A rigid body with its colliders, and the three.js object that follows it.

import { Matrix4, Quaternion, Vector3 } from "three";

import {
  ActiveCollisionTypes,
  ActiveEvents,
  CoefficientCombineRule,
  RigidBodyDesc,
  RigidBodyType,
} from "./rapier.bundle.js";

const KINDS = { dynamic: "Dynamic", fixed: "Fixed", kinematic: "KinematicPositionBased" };
const vector = /* @__PURE__ */ new Vector3();
const other = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** The inverse of a parent's place in the world. Most things share one, so it is kept for the next. */
export class Frame {
  parent = null;
  isWorld = true;
  matrix = new Matrix4();
  rotation = new Quaternion();

  of(parent) {
    if (parent !== this.parent) {
      this.parent = parent;
      parent?.getWorldQuaternion(this.rotation).invert();
      this.isWorld = !parent || parent.matrixWorld.equals(this.matrix.identity());
      if (!this.isWorld) this.matrix.copy(parent.matrixWorld).invert();
    }
    return this;
  }
}

export class Part {
  // Where it is, and where it was a step ago.
  position = new Vector3();
  rotation = new Quaternion();
  lastPosition = new Vector3();
  lastRotation = new Quaternion();
  movedAt = -1;
  // For each other part, how many pairs of their colliders touch.
  touching = new Map();

  constructor(simulation, id, shapes, pose, kind, mass, isSensor, thing) {
    Object.assign(this, { simulation, id, thing, isSensor });
    const { world } = simulation;
    this.body = world.createRigidBody(new RigidBodyDesc(RigidBodyType[KINDS[kind]]).setCcdEnabled(kind === "dynamic"));
    this.colliders = shapes.list.map((shape) => {
      // A ball that bounces does so on any floor.
      shape.setRestitutionCombineRule(CoefficientCombineRule.Max).setSensor(isSensor);
      if (isSensor) shape.setActiveCollisionTypes(ActiveCollisionTypes.ALL);
      return world.createCollider(shape, this.body);
    });
    const volume = this.colliders.reduce((sum, collider) => sum + collider.volume(), 0);
    for (const collider of this.colliders) collider.setDensity(volume > 0 ? mass / volume : 0);
    this.place(...pose);
    // Otherwise an impulse before the first step would move nothing.
    this.body.recomputeMassPropertiesFromColliders();
  }

  /** Puts it somewhere at once. */
  place(x, y, z, ...rotation) {
    this.body.setTranslation(vector.set(x, y, z), true);
    this.body.setRotation(turn.fromArray(rotation), true);
    this.read();
    this.read();
    this.show(1, new Frame());
    this.simulation.placed(this);
  }

  /** A kinematic body goes there during the next step, and pushes what is in its way. */
  steer(x, y, z, ...rotation) {
    this.body.setNextKinematicTranslation(vector.set(x, y, z));
    this.body.setNextKinematicRotation(turn.fromArray(rotation));
  }

  pose() {
    const { body } = this;
    if (body.isKinematic()) return [...body.nextTranslation(vector), ...body.nextRotation(turn)];
    return [...body.translation(vector), ...body.rotation(turn)];
  }

  motion() {
    return [...this.body.linvel(vector), ...this.body.angvel(other)];
  }

  setVelocity(x, y, z) {
    this.body.setLinvel(vector.set(x, y, z), true);
  }

  setSpin(x, y, z) {
    this.body.setAngvel(vector.set(x, y, z), true);
  }

  push(x, y, z, ...at) {
    if (at.length) this.body.applyImpulseAtPoint(vector.set(x, y, z), other.fromArray(at), true);
    else this.body.applyImpulse(vector.set(x, y, z), true);
  }

  force(x, y, z, ...at) {
    if (at.length) this.body.addForceAtPoint(vector.set(x, y, z), other.fromArray(at), true);
    else this.body.addForce(vector.set(x, y, z), true);
    this.simulation.forced.add(this);
  }

  twist(x, y, z) {
    this.body.addTorque(vector.set(x, y, z), true);
    this.simulation.forced.add(this);
  }

  setSurface(friction, bounce) {
    for (const collider of this.colliders) {
      collider.setFriction(friction);
      collider.setRestitution(bounce);
    }
  }

  setResponse(damping, angularDamping, gravityScale, isUpright) {
    this.body.setLinearDamping(damping);
    this.body.setAngularDamping(angularDamping);
    this.body.setGravityScale(gravityScale, true);
    this.body.lockRotations(isUpright, true);
  }

  isSleeping() {
    return this.body.isSleeping();
  }

  listen() {
    for (const collider of this.colliders) collider.setActiveEvents(ActiveEvents.COLLISION_EVENTS);
  }

  read() {
    this.lastPosition.copy(this.position);
    this.lastRotation.copy(this.rotation);
    this.body.translation(this.position);
    this.body.rotation(this.rotation);
  }

  show(blend, frame) {
    if (!this.thing) return;
    const { position, quaternion, parent } = this.thing;
    position.lerpVectors(this.lastPosition, this.position, blend);
    turn.slerpQuaternions(this.lastRotation, this.rotation, blend);
    if (!frame.of(parent).isWorld) {
      position.applyMatrix4(frame.matrix);
      turn.premultiply(frame.rotation);
    }
    quaternion.copy(turn);
  }
}
