"""A particle is written once, when it is born. From that and the time, the graphics card works out all the rest."""

from typing import Final

# `position` is where it was born; `launch` has the direction of its cone, and its time of birth.
VERTEX: Final = """
attribute vec4 launch;
uniform float time, height, spread, radius, drag;
uniform vec2 life, speed, size, opacity;
uniform vec3 gravity, startColors[COLORS], endColors[COLORS];
varying vec4 tint;
#include <fog_pars_vertex>
uint seed;
float chance() {
  seed = seed * 747796405u + 2891336453u;
  uint bits = (seed ^ (seed >> 15)) * 2246822519u;
  return float((bits ^ (bits >> 13)) >> 8) / 16777216.;
}
vec3 within(float angle) {
  float up = mix(1., cos(angle), chance()), turn = 6.2831853 * chance();
  return vec3(vec2(cos(turn), sin(turn)) * sqrt(max(0., 1. - up * up)), up);
}
void main() {
  // With the colour, or two kinds that are let out together would lie on top of each other.
  seed = uint(gl_VertexID) * 2654435761u + floatBitsToUint(launch.w + dot(startColors[0], vec3(1., 2., 4.)));
  float age = max(0., time - launch.w), spent = age / mix(life.x, life.y, chance());
  if (spent >= 1.) {
    gl_Position = vec4(2., 2., 2., 1.);
    gl_PointSize = 1.;
    return;
  }
  vec3 side = normalize(cross(launch.xyz, abs(launch.y) < .9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  vec3 velocity = mat3(side, cross(launch.xyz, side), launch.xyz) * within(spread) * mix(speed.x, speed.y, chance());
  vec3 place = position;
  if (radius > 0.) place += within(3.1415927) * radius * pow(chance(), .333);
  if (drag > .01) {
    float slowed = (1. - exp(-drag * age)) / drag;
    place += velocity * slowed + gravity * (age - slowed) / drag;
  } else {
    place += (velocity + .5 * gravity * age) * age;
  }
  vec4 mvPosition = viewMatrix * vec4(place, 1.);
  gl_Position = projectionMatrix * mvPosition;
  gl_PointSize = mix(size.x, size.y, spent) * projectionMatrix[1][1] * .5 * height / gl_Position.w;
  int pick = int(chance() * float(COLORS));
  tint.rgb = mix(startColors[pick], endColors[pick], spent);
  tint.a = mix(opacity.x, opacity.y, spent * spent) * min(1., gl_PointSize);
  #include <fog_vertex>
}
"""

# In fog a particle fades, which suits one that glows too.
FRAGMENT: Final = """
uniform sampler2D picture;
varying vec4 tint;
#include <fog_pars_fragment>
void main() {
  #ifdef PICTURE
  gl_FragColor = tint * texture2D(picture, vec2(gl_PointCoord.x, 1. - gl_PointCoord.y));
  #else
  gl_FragColor = vec4(tint.rgb, tint.a * (1. - smoothstep(.25, .5, length(gl_PointCoord - .5))));
  #endif
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  #ifdef USE_FOG
  vec3 clear = gl_FragColor.rgb;
  #include <fog_fragment>
  gl_FragColor = vec4(clear, gl_FragColor.a * (1. - fogFactor));
  #endif
}
"""
