// heap.py, by hand on Rapier. Each mesh is simply put where its body is.

import { BoxGeometry, Mesh, Scene } from "three";

import { ColliderDesc, RigidBodyDesc, World } from "rapier";

const crate = new BoxGeometry();

export function run() {
  const scene = new Scene();
  const world = new World({ x: 0, y: -9.81, z: 0 });
  world.createCollider(ColliderDesc.cuboid(100, 0.5, 100).setTranslation(0, -0.5, 0));
  const bodies = [];
  for (let n = 0; n < 500; n++) {
    const mesh = new Mesh(crate);
    const [row, layer] = [Math.floor(n / 5) % 5, Math.floor(n / 25)];
    mesh.position.set((n % 5) * 1.2 + n * 0.003, 1 + layer * 1.3, row * 1.2 + (n % 7) * 0.05);
    scene.add(mesh);
    bodies.push(world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...mesh.position)));
    world.createCollider(ColliderDesc.cuboid(0.5, 0.5, 0.5), bodies[n]);
  }
  for (let step = 0; step < 240; step++) {
    world.step();
    bodies.forEach((body, n) => {
      body.translation(scene.children[n].position);
      scene.children[n].quaternion.copy(body.rotation());
    });
  }
  world.free();
  return scene.children.filter(({ position }) => position.y > 0 && position.y < 20).length;
}
