// crowd.py by hand, in the usual way with this library: move, then push the capsule out of each triangle near it.
// That takes no steps, slides down slopes and passes thin walls, so it does less than the kit.

import { Box3, Line3, PlaneGeometry, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";

const RADIUS = 0.4;
const HEIGHT = 1.8;
const DT = 1 / 60;

const hills = new PlaneGeometry(100, 100, 158, 159).rotateX(-Math.PI / 2);
const points = hills.getAttribute("position");
for (let at = 0; at < points.count; at++) {
  points.setY(at, Math.sin(points.getX(at) / 3) * Math.cos(points.getZ(at) / 4));
}
const tree = new MeshBVH(hills);

const [axis, box, onTriangle, onAxis] = [new Line3(), new Box3(), new Vector3(), new Vector3()];
const callbacks = {
  intersectsBounds: (bounds) => bounds.intersectsBox(box),
  intersectsTriangle(triangle) {
    const distance = triangle.closestPointToSegment(axis, onTriangle, onAxis);
    if (distance < RADIUS) {
      onAxis.sub(onTriangle).setLength(RADIUS - distance);
      axis.start.add(onAxis);
      axis.end.add(onAxis);
    }
  },
};

function move({ position, velocity }) {
  velocity.y -= 20 * DT;
  position.addScaledVector(velocity, DT);
  axis.start.copy(position).y += RADIUS;
  axis.end.copy(position).y += HEIGHT - RADIUS;
  box.makeEmpty().expandByPoint(axis.start).expandByPoint(axis.end).expandByScalar(RADIUS);
  tree.shapecast(callbacks);
  if (axis.start.y - RADIUS > position.y + 1e-9) velocity.y = 0;
  position.copy(axis.start).y -= RADIUS;
}

export function run() {
  const crowd = Array.from({ length: 100 }, (_, n) => ({
    position: new Vector3((n % 10) * 7 - 32, 2, Math.floor(n / 10) * 7 - 32),
    velocity: new Vector3(),
  }));
  for (let step = 0; step < 600; step++) {
    crowd.forEach((character, n) => {
      const heading = n + step / 60;
      character.velocity.set(5 * Math.cos(heading), character.velocity.y, 5 * Math.sin(heading));
      move(character);
    });
  }
  return crowd.filter(({ position }) => Math.abs(position.y) < 1.2).length;
}
