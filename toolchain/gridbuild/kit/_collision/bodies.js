// The shapes of a space, each with its place, and the questions that are asked of them all.

import { Box3, BoxGeometry, Matrix4, Quaternion, Ray, Sphere, Triangle, Vector3 } from "three";
import { Ball, Contact, Surroundings } from "./obstacles.js";
import { TriangleTree } from "./triangles.js";

const ONE = /* @__PURE__ */ new Vector3(1, 1, 1);
const box = /* @__PURE__ */ new Box3();
const localBox = /* @__PURE__ */ new Box3();
const ray = /* @__PURE__ */ new Ray();
const localRay = /* @__PURE__ */ new Ray();
const matrix = /* @__PURE__ */ new Matrix4();
const point = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();
const triangle = /* @__PURE__ */ new Triangle();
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
  #gathering = {
    intersectsBounds: (bounds) => bounds.intersectsBox(localBox),
    intersectsRange: (first, count) => {
      for (let index = first; index < first + count; index++) {
        if (!this.tree.isNear(index, localBox)) continue;
        const facet = this.tree.read(index, surroundings.addFacet(this));
        facet.a.applyMatrix4(this.toWorld);
        facet.b.applyMatrix4(this.toWorld);
        facet.c.applyMatrix4(this.toWorld);
        facet.getNormal(facet.normal);
      }
    },
  };

  constructor(corners) {
    super();
    this.tree = new TriangleTree(corners);
    this.tree.getBoundingBox(this.localBounds);
  }

  gather(bounds) {
    localBox.copy(bounds).applyMatrix4(this.toLocal);
    this.tree.shapecast(this.#gathering);
  }

  cast(far) {
    const { origin } = localRay.copy(ray).applyMatrix4(this.toLocal);
    this.tree.shapecast({
      boundsTraverseOrder: (bounds) => bounds.distanceToPoint(origin),
      intersectsBounds: (bounds, isLeaf, distance) => distance <= far && localRay.intersectsBox(bounds),
      intersectsRange: (first, count) => {
        for (let index = first; index < first + count; index++) {
          const { a, b, c } = this.tree.read(index, triangle);
          if (!localRay.intersectTriangle(a, b, c, false, point) || point.distanceTo(origin) >= far) continue;
          far = point.distanceTo(origin);
          triangle.getNormal(contact.normal).transformDirection(this.toWorld);
        }
      },
    });
    return far;
  }
}

export const sphereBody = (radius) => new SphereBody(radius);

export function boxBody(x, y, z) {
  const { index, attributes } = new BoxGeometry();
  const corner = (at) => point.fromBufferAttribute(attributes.position, at).multiply({ x, y, z }).toArray();
  return new MeshBody([...index.array].flatMap(corner));
}

/** The triangles of all meshes in `thing`, about its own origin and with its scale. Null if there are none. */
export function meshBody(thing) {
  thing.updateWorldMatrix(true, true);
  const toLocal = new Matrix4().compose(thing.getWorldPosition(point), thing.getWorldQuaternion(turn), ONE).invert();
  const corners = [];
  const { a, b, c } = triangle;
  thing.traverse((mesh) => {
    const { index, attributes } = mesh.isMesh ? mesh.geometry : {};
    const count = (index ?? attributes?.position)?.count ?? 0;
    const corner = (at, target) => mesh.getVertexPosition(index?.getX(at) ?? at, target).applyMatrix4(matrix);
    for (let copy = 0; copy < (mesh.isInstancedMesh ? mesh.count : 1); copy++) {
      if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix);
      else matrix.identity();
      matrix.premultiply(mesh.matrixWorld).premultiply(toLocal);
      for (let at = 0; at + 2 < count; at += 3) {
        corner(at, a);
        corner(at + 1, b);
        corner(at + 2, c);
        // One with no area has no normal. One with a NaN is kept, to be reported.
        if (!(triangle.getArea() < 1e-10)) corners.push(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
      }
    }
  });
  return corners.length && corners.every(Number.isFinite) ? new MeshBody(corners) : null;
}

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
    const { body, point, normal } = contact;
    return body ? [body.id, point.x, point.y, point.z, normal.x, normal.y, normal.z, distance] : [];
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
