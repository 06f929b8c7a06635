// The shapes of a space, each with its place, and the questions that are asked of them all.

import { MeshBVH } from "@gridbuild/bvh/three-mesh-bvh/src/core/MeshBVH.js";
import {
  Box3,
  BoxGeometry,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Matrix4,
  Quaternion,
  Ray,
  Sphere,
  Vector3,
} from "three";
import { Ball, Contact, Surroundings } from "./obstacles.js";

const ONE = /* @__PURE__ */ new Vector3(1, 1, 1);
const box = /* @__PURE__ */ new Box3();
const localBox = /* @__PURE__ */ new Box3();
const ray = /* @__PURE__ */ new Ray();
const localRay = /* @__PURE__ */ new Ray();
const matrix = /* @__PURE__ */ new Matrix4();
const point = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const contact = /* @__PURE__ */ new Contact();

/** Every query begins by filling this anew. */
export const surroundings = /* @__PURE__ */ new Surroundings();

class Body {
  id = 0;
  isRemoved = false;
  position = new Vector3();
  toWorld = new Matrix4();
  toLocal = new Matrix4();
  localBounds = new Box3();
  bounds = new Box3();

  place(x, y, z, ...rotation) {
    this.toWorld.compose(this.position.set(x, y, z), turn.fromArray(rotation), ONE);
    this.toLocal.copy(this.toWorld).invert();
    this.bounds.copy(this.localBounds).applyMatrix4(this.toWorld);
  }
}

class SphereBody extends Body {
  constructor(radius) {
    super();
    this.ball = new Ball(this, radius);
    this.localBounds.setFromPoints([point.set(0, 0, 0)]).expandByScalar(radius);
  }

  gather() {
    surroundings.add(this.ball);
  }

  cast(far) {
    if (!ray.intersectSphere(new Sphere(this.position, this.ball.radius), point)) return far;
    const distance = point.distanceTo(ray.origin);
    if (distance < far) contact.normal.subVectors(point, this.position).normalize();
    return distance;
  }
}

class MeshBody extends Body {
  #callbacks = {
    intersectsBounds: (bounds) => bounds.intersectsBox(localBox),
    intersectsTriangle: ({ a, b, c }) => {
      const { min, max } = localBox;
      if (Math.max(a.x, b.x, c.x) < min.x || Math.min(a.x, b.x, c.x) > max.x) return;
      if (Math.max(a.z, b.z, c.z) < min.z || Math.min(a.z, b.z, c.z) > max.z) return;
      if (Math.max(a.y, b.y, c.y) < min.y || Math.min(a.y, b.y, c.y) > max.y) return;
      const facet = surroundings.addFacet(this).set(a, b, c);
      facet.a.applyMatrix4(this.toWorld);
      facet.b.applyMatrix4(this.toWorld);
      facet.c.applyMatrix4(this.toWorld);
      facet.getNormal(facet.normal);
    },
  };

  constructor(geometry) {
    super();
    geometry.clearGroups();
    this.tree = new MeshBVH(geometry);
    this.tree.getBoundingBox(this.localBounds);
  }

  gather(bounds) {
    localBox.copy(bounds).applyMatrix4(this.toLocal);
    this.tree.shapecast(this.#callbacks);
  }

  cast(far) {
    const hit = this.tree.raycastFirst(localRay.copy(ray).applyMatrix4(this.toLocal), DoubleSide, 0, far);
    if (hit?.distance < far) contact.normal.copy(hit.face.normal).transformDirection(this.toWorld);
    return hit?.distance ?? far;
  }
}

export const sphereBody = (radius) => new SphereBody(radius);
export const boxBody = (x, y, z) => new MeshBody(new BoxGeometry(x, y, z));

/** The triangles of all meshes in `thing`, about its own origin and with its scale. Null if there are none. */
export function meshBody(thing) {
  thing.updateWorldMatrix(true, true);
  const pose = poseOf(thing);
  const toLocal = new Matrix4().compose(point.fromArray(pose), turn.fromArray(pose, 3), ONE).invert();
  const corners = [];
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  thing.traverse((mesh) => {
    const { index, attributes } = mesh.isMesh ? mesh.geometry : {};
    const count = (index ?? attributes?.position)?.count ?? 0;
    const corner = (at, target) => mesh.getVertexPosition(index?.getX(at) ?? at, target).applyMatrix4(matrix);
    for (let copy = 0; copy < (mesh.isInstancedMesh ? mesh.count : 1); copy++) {
      if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix);
      else matrix.identity();
      matrix.premultiply(mesh.matrixWorld).premultiply(toLocal);
      for (let at = 0; at + 2 < count; at += 3) {
        const parts = [corner(at, a), corner(at + 1, b), corner(at + 2, c)].flatMap((each) => each.toArray());
        // One with no area has no normal. One with a NaN is kept, to be reported.
        if (!(b.sub(a).cross(c.sub(a)).lengthSq() < 1e-20)) corners.push(...parts);
      }
    }
  });
  if (!corners.length || !corners.every(Number.isFinite)) return null;
  return new MeshBody(new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3)));
}

export const poseOf = (thing) => [...thing.getWorldPosition(point), ...thing.getWorldQuaternion(turn)];

/** Puts `thing` at a place in the world, whatever its parent. With no rotation, it keeps its own. */
export function show(thing, x, y, z, ...rotation) {
  const { parent, position, quaternion } = thing;
  position.set(x, y, z);
  parent?.worldToLocal(position);
  if (rotation.length) quaternion.fromArray(rotation);
  if (rotation.length && parent) quaternion.premultiply(parent.getWorldQuaternion(turn).invert());
}

export class Bodies {
  #all = new Set();
  #lastId = 0;

  add(body) {
    this.#all.add(body);
    return (body.id = ++this.#lastId);
  }

  remove(body) {
    this.#all.delete(body);
    body.isRemoved = true;
  }

  /** Fills `surroundings` with what is within `sideways` and `upright` of a capsule. */
  gather({ feet, radius, height }, sideways, upright) {
    box.min.set(feet.x - radius - sideways, feet.y - upright, feet.z - radius - sideways);
    box.max.set(feet.x + radius + sideways, feet.y + height + upright, feet.z + radius + sideways);
    surroundings.clear();
    for (const body of this.#all) if (body.bounds.intersectsBox(box)) body.gather(box);
  }

  cast(x, y, z, dx, dy, dz, far, radius) {
    ray.origin.set(x, y, z);
    ray.direction.set(dx, dy, dz);
    contact.body = null;
    const distance = radius > 0 ? this.#castSphere(far, radius) : this.#castRay(far);
    return contact.body ? [contact.body.id, ...contact.point, ...contact.normal, distance] : [];
  }

  #castRay(far) {
    for (const body of this.#all) {
      const distance = ray.intersectsBox(body.bounds) ? body.cast(far) : far;
      if (distance < far) [far, contact.body] = [distance, body];
    }
    ray.at(far, contact.point);
    if (contact.normal.dot(ray.direction) > 0) contact.normal.negate();
    return far;
  }

  // In short stretches, as the box around a long one would hold much of the level.
  #castSphere(far, radius) {
    const ball = { feet: new Vector3(), radius, height: 2 * radius };
    const motion = new Vector3();
    for (let gone = 0; gone < far;) {
      const stretch = Math.min(far - gone, 2 + 2 * radius);
      ray.at(gone, ball.feet).y -= radius;
      this.gather(ball, stretch, stretch);
      const share = surroundings.sweep(ball, motion.copy(ray.direction).multiplyScalar(stretch), contact, null);
      if (share < 1) return gone + share * stretch;
      gone += stretch;
    }
    return far;
  }
}
