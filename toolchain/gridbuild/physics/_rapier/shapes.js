// Describes colliders: plain shapes, and those that fit the meshes of an object.

import { Box3, Matrix4, Quaternion, Vector3 } from "three";

import { ColliderDesc, TriMeshFlags } from "./rapier.bundle.js";

const ONE = /* @__PURE__ */ new Vector3(1, 1, 1);
// As shares of a shape's size: how far a mesh may lie from a plain shape that stands for it, and what is no thickness.
const TOLERANCE = 0.02;
const FLAT = 1e-5;
const FEWEST_SEGMENTS = 12;

const across = (size) => Math.max(size.x, size.z);
const middle = (half) => Math.max(0, half.y - across(half));

// For a box of half these sizes: the shape that fills it, and a point's distance from that shape's surface.
const PLAIN = {
  box: {
    make: (half) => ColliderDesc.cuboid(half.x, half.y, half.z),
    distance: (at, half) => Math.max(Math.abs(at.x) - half.x, Math.abs(at.y) - half.y, Math.abs(at.z) - half.z),
  },
  sphere: {
    make: (half) => ColliderDesc.ball(Math.max(...half)),
    distance: (at, half) => at.length() - Math.max(...half),
  },
  capsule: {
    make: (half) => ColliderDesc.capsule(middle(half), across(half)),
    distance: (at, half) => Math.hypot(at.x, Math.max(0, Math.abs(at.y) - middle(half)), at.z) - across(half),
  },
  cylinder: {
    make: (half) => ColliderDesc.cylinder(half.y, across(half)),
    distance: (at, half) => Math.max(Math.hypot(at.x, at.z) - across(half), Math.abs(at.y) - half.y),
  },
};

/** With a `fault` there are none. Rapier would stop for good at a shape that it cannot make. */
export class Shapes {
  constructor(list, fault = "") {
    Object.assign(this, { list, fault });
  }
}

export const plainShape = (name, x, y, z) => new Shapes([PLAIN[name].make(new Vector3(x / 2, y / 2, z / 2))]);

/** Each mesh of `thing`, with its place in the body, and its corners about that place with all scales applied. */
function partsOf(thing) {
  thing.updateWorldMatrix(true, true);
  const pose = [thing.getWorldPosition(new Vector3()), thing.getWorldQuaternion(new Quaternion())];
  const toBody = new Matrix4().compose(...pose, ONE).invert();
  const parts = [];
  thing.traverse((mesh) => {
    const { index, attributes } = mesh.isMesh ? mesh.geometry : {};
    const count = attributes?.position?.count ?? 0;
    for (let copy = 0; count >= 3 && copy < (mesh.isInstancedMesh ? mesh.count : 1); copy++) {
      const matrix = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix);
      matrix.premultiply(mesh.matrixWorld).premultiply(toBody);
      const rotation = new Quaternion();
      matrix.decompose(new Vector3(), rotation, new Vector3());
      matrix.premultiply(new Matrix4().makeRotationFromQuaternion(rotation.normalize().clone().invert()));
      const points = Array.from({ length: count }, (_, at) => mesh.getVertexPosition(at, new Vector3()));
      for (const point of points) point.applyMatrix4(matrix);
      const indices = Array.from({ length: index?.count ?? count }, (_, at) => index?.getX(at) ?? at);
      indices.length -= indices.length % 3;
      parts.push({ geometry: mesh.geometry, rotation, points, indices });
    }
  });
  return parts;
}

function boundsOf(points) {
  const box = new Box3().setFromPoints(points);
  return [box.getCenter(new Vector3()), box.getSize(new Vector3()).multiplyScalar(0.5)];
}

/** The plain shape that a geometry was made as, if it still is one: it may have been cut, turned or stretched. */
function plainName({ geometry, points }) {
  const name = /^(Box|Sphere|Capsule|Cylinder)Geometry$/.exec(geometry.type)?.[1].toLowerCase();
  if (!name) return null;
  const { radialSegments, widthSegments, openEnded, radiusTop, radiusBottom } = geometry.parameters;
  if (name !== "box" && ((radialSegments ?? widthSegments) < FEWEST_SEGMENTS || openEnded)) return null;
  if (radiusTop !== radiusBottom) return null;
  const [centre, half] = boundsOf(points);
  const offsets = points.map((point) => point.clone().sub(centre));
  const slack = TOLERANCE * Math.max(across(half), name === "box" ? half.y : 0);
  // A box that was turned about one axis has all its corners on its bounds too, but none in their corners.
  const isSquare = name !== "box" || offsets.some((at) => at.distanceTo(half) < FLAT * half.length());
  return isSquare && offsets.every((at) => Math.abs(PLAIN[name].distance(at, half)) <= slack) ? name : null;
}

function isFlat(points) {
  const furthest = (measure) => points.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const from = (point) => point.clone().sub(points[0]);
  const along = from(furthest((point) => from(point).lengthSq()));
  const normal = from(furthest((point) => from(point).cross(along).lengthSq()))
    .cross(along)
    .normalize();
  return points.every((point) => Math.abs(from(point).dot(normal)) <= FLAT * along.length());
}

function fitted(name, { points, indices, rotation }) {
  const corners = () => Float32Array.from(points.flatMap((point) => point.toArray()));
  if (name === "mesh") {
    const flags = TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED | TriMeshFlags.DELETE_DEGENERATE_TRIANGLES;
    return ColliderDesc.trimesh(corners(), Uint32Array.from(indices), flags).setRotation(rotation);
  }
  if (isFlat(points) && name !== "sphere") return null;
  if (name === "hull") return ColliderDesc.convexHull(corners()).setRotation(rotation);
  const [centre, half] = boundsOf(points);
  return PLAIN[name]
    .make(half)
    .setTranslation(...centre.applyQuaternion(rotation))
    .setRotation(rotation);
}

function hasArea({ points, indices }) {
  const side = (at, step) => points[indices[at + step]].clone().sub(points[indices[at]]);
  return indices.some((_, at) => at % 3 === 0 && side(at, 1).cross(side(at, 2)).lengthSq() > 0);
}

/** Colliders for `thing`: one of the named shape around all of it, or with no name the best for each mesh. */
export function shapesOf(thing, name, needsVolume) {
  const parts = partsOf(thing);
  const isSound = ({ points, rotation }) => Number.isFinite(rotation.w) && points.every((at) => at.length() < 1e9);
  if (!parts.every(isSound)) return new Shapes([], "it has a NaN, a huge number or a scale of 0");
  const solid = parts.filter(hasArea);
  if (!solid.length) return new Shapes([], "it has no triangles with any area");
  let shapes;
  if (name && name !== "mesh") {
    const points = solid.flatMap(({ points, rotation }) => points.map((point) => point.applyQuaternion(rotation)));
    shapes = [fitted(name, { points, rotation: new Quaternion() })];
  } else {
    shapes = solid.map((part) => fitted(name ?? plainName(part) ?? (needsVolume ? "hull" : "mesh"), part));
  }
  // A flat part, such as a decal, adds nothing to a body that has others.
  shapes = shapes.filter(Boolean);
  return new Shapes(shapes, shapes.length ? "" : "it is flat, and needs some thickness");
}
