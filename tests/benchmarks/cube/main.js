import {
  AmbientLight,
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { angleAt } from "./rules.js";

const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const camera = new PerspectiveCamera(60, innerWidth / innerHeight);
camera.position.z = 3;
const sun = new DirectionalLight(0xffffff, 3);
sun.position.set(2, 3, 4);
const cube = new Mesh(new BoxGeometry(), new MeshStandardMaterial({ color: 0x44aaff }));
const scene = new Scene().add(new AmbientLight(0xffffff, 0.5), sun, cube);

renderer.setAnimationLoop((milliseconds) => {
  cube.rotation.x = cube.rotation.y = angleAt(milliseconds / 1000);
  renderer.render(scene, camera);
});
