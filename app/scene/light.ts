// Each road's afternoon: one warm sun, a cool fill from the sky, and haze. Every material shares these uniforms.
// Light is worked out on display colours, so a hex colour in full sun comes out close to itself, at no cost in pow().

import { Vector3 } from 'three';
import type { RoadId } from '../../sim/setup.ts';

const HAZE_FROM_M = 500;
const HAZE_TO_M = 1750;

interface Afternoon {
  /** Degrees to the right of the road's first heading, and above the horizon. */
  sunBearing: number;
  sunHeight: number;
  sun: number;
  skyFill: number;
  groundFill: number;
  haze: number;
  zenith: number;
  /** Haze that hangs nearer than the usual, from 0 to 1. */
  dust: number;
}

const AFTERNOONS: Record<RoadId, Afternoon> = {
  'ridge-road': {
    sunBearing: -132,
    sunHeight: 43,
    sun: 0x948868,
    skyFill: 0x8898c0,
    groundFill: 0x8c94ac,
    haze: 0xc5d6f4,
    zenith: 0x3f78e6,
    dust: 0,
  },
  'seawall-highway': {
    sunBearing: 108,
    sunHeight: 42,
    sun: 0x9c8c68,
    skyFill: 0x849cb4,
    groundFill: 0x8c8c90,
    haze: 0xc8e6f2,
    zenith: 0x2c90e8,
    dust: 0,
  },
  'orchard-valley': {
    sunBearing: 108,
    sunHeight: 33,
    sun: 0xa08a5c,
    skyFill: 0x8c98b8,
    groundFill: 0x888c88,
    haze: 0xe8e8d4,
    zenith: 0x5094ec,
    dust: 0.07,
  },
  'gold-town': {
    sunBearing: -142,
    sunHeight: 36,
    sun: 0xb49050,
    skyFill: 0x9c94a4,
    groundFill: 0x9c8470,
    haze: 0xffe0ac,
    zenith: 0x5094ec,
    dust: 0.2,
  },
  'red-canyon': {
    sunBearing: 136,
    sunHeight: 27,
    sun: 0xbc9858,
    skyFill: 0x9490b8,
    groundFill: 0x987880,
    haze: 0xf8c4ac,
    zenith: 0x5868cc,
    dust: 0.08,
  },
};

/** A hex colour as the shaders take it: 0 to 1, with no change of colour space. */
export function rgb(hex: number, into: Vector3 = new Vector3()): Vector3 {
  return into.set(hex >> 16, (hex >> 8) & 255, hex & 255).divideScalar(255);
}

/** Spread these into a ShaderMaterial's uniforms, and put LIGHT_GLSL in whichever shader lights or hazes. */
export const LIGHT = {
  /** A unit vector toward the sun, in world space. */
  uSun: { value: new Vector3(0, 1, 0) },
  uSunColour: { value: new Vector3() },
  uSkyFill: { value: new Vector3() },
  uGroundFill: { value: new Vector3() },
  uHaze: { value: new Vector3() },
  uZenith: { value: new Vector3() },
  uDust: { value: 0 },
  uSeconds: { value: 0 },
};

export const LIGHT_GLSL = `
uniform vec3 uSun, uSunColour, uSkyFill, uGroundFill, uHaze, uZenith;
uniform float uDust, uSeconds;
vec3 fill(vec3 normal) { return mix(uGroundFill, uSkyFill, normal.y * .5 + .5) + uSunColour * .22 * max(0., -dot(normal.xz, uSun.xz)); }
vec3 sunlight(vec3 normal) { float facing = max(dot(normal, uSun), 0.); return uSunColour * facing * (1.5 - .5 * facing); }
vec3 daylight(vec3 normal, float sunShare) { return fill(normal) + sunlight(normal) * sunShare; }
float hazeAt(float metres) { return min(.6, metres * .00016 + uDust * metres / (metres + 160.) + .26 * smoothstep(${HAZE_FROM_M}., ${HAZE_TO_M}., metres)); }
vec3 hazed(vec3 colour, float metres) { return mix(colour, mix(uHaze, uZenith, .22), hazeAt(metres)); }
`;

export function lightRoad(road: RoadId): void {
  const afternoon = AFTERNOONS[road];
  const bearing = (afternoon.sunBearing * Math.PI) / 180;
  const height = (afternoon.sunHeight * Math.PI) / 180;
  LIGHT.uSun.value.set(Math.sin(bearing) * Math.cos(height), Math.sin(height), -Math.cos(bearing) * Math.cos(height));
  rgb(afternoon.sun, LIGHT.uSunColour.value);
  rgb(afternoon.skyFill, LIGHT.uSkyFill.value);
  rgb(afternoon.groundFill, LIGHT.uGroundFill.value);
  rgb(afternoon.haze, LIGHT.uHaze.value);
  rgb(afternoon.zenith, LIGHT.uZenith.value);
  LIGHT.uDust.value = afternoon.dust;
}
