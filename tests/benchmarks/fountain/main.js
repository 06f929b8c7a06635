// The fountain of main.py, by hand. It too writes a particle only at its birth, and moves it in the shader.

import * as THREE from "three";

const COUNT = 10_000;
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight).translateZ(8);

const dynamic = (width) =>
  new THREE.BufferAttribute(new Float32Array(width * COUNT), width).setUsage(THREE.DynamicDrawUsage);
const [origins, launches] = [dynamic(3), dynamic(4)];
const geometry = new THREE.BufferGeometry().setAttribute("position", origins).setAttribute("launch", launches);
const material = new THREE.ShaderMaterial({
  uniforms: {
    time: { value: 0 },
    height: { value: innerHeight },
    young: { value: new THREE.Color("gold") },
    old: { value: new THREE.Color("red") },
  },
  vertexShader: `
    attribute vec4 launch;
    uniform float time, height;
    uniform vec3 young, old;
    varying vec4 tint;
    void main() {
      float age = time - launch.w;
      gl_Position = projectionMatrix * viewMatrix * vec4(position + (launch.xyz + vec3(0, -4.5 * age, 0)) * age, 1);
      gl_PointSize = .025 * projectionMatrix[1][1] * height / gl_Position.w;
      tint = vec4(mix(young, old, age), 1. - age * age);
    }`,
  fragmentShader: `
    varying vec4 tint;
    void main() {
      gl_FragColor = vec4(tint.rgb, tint.a * (1. - smoothstep(.25, .5, length(gl_PointCoord - .5))));
      #include <colorspace_fragment>
    }`,
  transparent: true,
  depthWrite: false,
});
const points = new THREE.Points(geometry, material);
points.frustumCulled = false;
const scene = new THREE.Scene().add(points);

let born = 0;
let start;
renderer.setAnimationLoop((milliseconds) => {
  const time = (milliseconds - (start ??= milliseconds)) / 1000;
  const first = born % COUNT;
  const count = Math.floor(time * COUNT) - born;
  for (let left = count; left > 0; left--, born++) {
    const up = 1 - (1 - Math.cos(0.6)) * Math.random();
    const turn = 2 * Math.PI * Math.random();
    const speed = 4 + 4 * Math.random();
    const out = speed * Math.sqrt(1 - up * up);
    origins.setXYZ(born % COUNT, 0, -2, 0);
    launches.setXYZW(born % COUNT, out * Math.cos(turn), speed * up, out * Math.sin(turn), born / COUNT);
  }
  for (const attribute of [origins, launches]) {
    if (first + count <= COUNT) attribute.addUpdateRange(attribute.itemSize * first, attribute.itemSize * count);
    attribute.needsUpdate = true;
  }
  geometry.setDrawRange(0, Math.min(born, COUNT));
  material.uniforms.time.value = time;
  renderer.render(scene, camera);
});
