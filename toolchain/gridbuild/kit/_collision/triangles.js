// A tree of bare triangles. three-mesh-bvh's own MeshBVH would add 10 kB of queries that are not needed here.

import { BVH } from "@gridbuild/bvh/three-mesh-bvh/src/core/BVH.js";

export class TriangleTree extends BVH {
  /** Nine numbers for each triangle. Building puts the triangles in a new order. */
  constructor(corners) {
    super();
    this.primitiveBuffer = new Float64Array(corners);
    this.primitiveBufferStride = 9;
    this.init({ targetLeafSize: 4 });
  }

  getRootRanges() {
    return [{ offset: 0, count: this.primitiveBuffer.length / 9 }];
  }

  writePrimitiveBounds(index, target, start) {
    const corners = this.primitiveBuffer;
    for (let axis = 0, at = 9 * index; axis < 3; axis++, at++) {
      target[start + axis] = Math.min(corners[at], corners[at + 3], corners[at + 6]);
      target[start + axis + 3] = Math.max(corners[at], corners[at + 3], corners[at + 6]);
    }
  }

  /** Whether the bounds of a triangle meet a box. */
  isNear(index, { min, max }) {
    const at = 9 * index;
    return this.#spans(at, min.x, max.x) && this.#spans(at + 2, min.z, max.z) && this.#spans(at + 1, min.y, max.y);
  }

  #spans(at, low, high) {
    const corners = this.primitiveBuffer;
    const a = corners[at];
    const b = corners[at + 3];
    const c = corners[at + 6];
    return (a >= low || b >= low || c >= low) && (a <= high || b <= high || c <= high);
  }

  read(index, triangle) {
    triangle.a.fromArray(this.primitiveBuffer, 9 * index);
    triangle.b.fromArray(this.primitiveBuffer, 9 * index + 3);
    triangle.c.fromArray(this.primitiveBuffer, 9 * index + 6);
    return triangle;
  }
}
