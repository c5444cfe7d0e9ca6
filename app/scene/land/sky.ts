// The backdrop: a dome, its cumulus and the skyline. All are drawn first, at infinity, with no depth (V11).

import { BufferGeometry, Float32BufferAttribute, SphereGeometry } from 'three';
import { LIGHT_GLSL } from '../light.ts';
import { Dice } from './chance.ts';
import { CLOUD_SHAPES } from './paint/clouds.ts';
import { FAR_SEA, type Program } from './shaders.ts';

const CLOUD_COUNT = 40;

const AT_INFINITY = `${LIGHT_GLSL}
void far(vec3 direction) { gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * direction, 1.)).xyww * vec4(1., 1., 0., 1.); }`;

export function createDome(): BufferGeometry {
  // It reaches far enough below the horizon to back any valley; the ground hides the rest.
  return new SphereGeometry(1, 16, 10, 0, 2 * Math.PI, 0, Math.PI * 0.625);
}

export const DOME: Program = {
  vertexShader: `${AT_INFINITY}
varying vec3 vDirection;
void main() { vDirection = position; far(position); }`,
  fragmentShader: `${LIGHT_GLSL}
uniform vec3 uLowland;
uniform float uSurf;
uniform sampler2D uGrain;
varying vec3 vDirection;
void main() {
  float up = vDirection.y * inversesqrt(dot(vDirection, vDirection));
  vec3 below = mix(mix(uLowland, mix(uHaze, uZenith, .22), .58), ${FAR_SEA}, uSurf);
  float depth = max(up, 0.) * 5.5;
  // Mares' tails, far above the cumulus. The sky also pales on the sun's side.
  float wisps = smoothstep(.48, .8, texture2D(uGrain, mat2(.1, .3, -.08, .4) * vDirection.xz / (abs(up) + .22)).r);
  float blue = depth / sqrt(1. + depth * depth) * (1. - .36 * wisps) * (.97 - .14 * dot(vDirection, uSun));
  gl_FragColor = vec4(up < 0. ? below : mix(uHaze, uZenith, blue), 1.);
}`,
};

/** Small and crowded at the horizon, large and few overhead, as a level layer of cloud is seen. */
export function createClouds(): BufferGeometry {
  const dice = new Dice('sky');
  const places: number[] = [];
  const uvs: number[] = [];
  for (let cloud = 0; cloud < CLOUD_COUNT; cloud++) {
    const base = 0.025 + 0.5 * (cloud / CLOUD_COUNT) ** 2.3;
    const half = dice.roll(0.7, 1.3) * (0.11 + Math.min(base, 0.25) * 0.6);
    const bearing = cloud * 2.4 + dice.roll(-0.2, 0.2);
    const shape = Math.floor(dice.roll(0, CLOUD_SHAPES));
    for (const [side, up] of [
      [-1, 0],
      [1, 0],
      [1, 1],
      [-1, 0],
      [1, 1],
      [-1, 1],
    ]) {
      places.push(Math.sin(bearing + side * half), base + up * half * 0.84, -Math.cos(bearing + side * half));
      uvs.push(0.5 + side * 0.498, (shape + 0.005 + up * 0.99) / CLOUD_SHAPES);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

export const CLOUDS: Program = {
  vertexShader: `${AT_INFINITY}
varying vec3 vAt;
void main() {
  // Each road has its own sun, and so its own part of the sky ahead.
  vec2 turn = normalize(uSun.xz);
  vAt = vec3(uv, position.y);
  far(vec3(position.x * turn.x - position.z * turn.y, position.y, position.x * turn.y + position.z * turn.x));
}`,
  fragmentShader: `${LIGHT_GLSL}
uniform sampler2D uClouds;
varying vec3 vAt;
void main() {
  vec4 cloud = texture2D(uClouds, vAt.xy);
  vec3 colour = mix(mix(uHaze, uZenith, .4) * .92, uSunColour * .45 + mix(vec3(.76, .77, .81), uHaze * .8, uDust * 3.), cloud.r);
  gl_FragColor = vec4(colour, cloud.a * min(1., .4 + vAt.z * 5.));
}`,
};

export const SKYLINE: Program = {
  vertexShader: `${AT_INFINITY}
attribute vec3 tint;
varying vec3 vTint, vNormal;
varying vec4 vAt;
void main() {
  vTint = tint;
  vNormal = normal;
  vAt = vec4((position.x + position.z * .3) * 2.6 + uv.x * .2, position.y * 3.4, uv);
  far(position);
}`,
  fragmentShader: `${LIGHT_GLSL}
uniform sampler2D uRock, uGrain;
uniform float uBanding, uCraggy;
varying vec3 vTint, vNormal;
varying vec4 vAt;
void main() {
  vec4 rock = texture2D(uRock, vAt.xy) - .5;
  // Folding the noise makes ridges, and a second look beside the first says which way each faces.
  vec2 gullies = vAt.xy * vec2(1.5, mix(2.2, .55, uCraggy));
  float patches = texture2D(uGrain, gullies).r - .5;
  float beside = texture2D(uGrain, gullies + vec2(.014, .005)).r - .5;
  float spur = ((abs(beside) - abs(patches)) * 5. + beside - patches) * uCraggy;
  vec4 copses = texture2D(uGrain, gullies * vec2(5., 8.));
  rock *= uCraggy;
  vec3 normal = normalize(vNormal + vec3(vNormal.z, 0., -vNormal.x) * (spur * .9 + rock.r * .5) + vec3(0., rock.g * .4, 0.));
  vec3 colour = vTint * (1. + patches * .5 + rock.a * uBanding * uBanding * .7);
  colour = mix(colour, vec3(.13, .32, .2), (1. - uCraggy) * .8 * smoothstep(-.02, .14, patches + (copses.b - .5) * .22) * (.7 + .6 * copses.a));
  colour = mix(colour, vec3(.92, .97, 1.08), smoothstep(.36, .44, vAt.w * (.9 + patches * 1.1 + rock.b * .8 - spur * .6)));
  gl_FragColor = vec4(mix(colour * (fill(normal) * .75 + sunlight(normal) * 1.3), mix(uHaze, uZenith, .22 + (1. - uCraggy) * vAt.z * .4), vAt.z), 1.);
}`,
};
