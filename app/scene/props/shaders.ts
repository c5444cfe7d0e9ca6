// How props are placed and coloured: solid models, marks on the ground, and specks in the air.

import type { ShaderMaterialParameters } from 'three';
import type { Program } from '../land/shaders.ts';
import { LIGHT_GLSL } from '../light.ts';
import { DYES, PATTERNS } from './model.ts';

export const SEE_THROUGH: ShaderMaterialParameters = { transparent: true, premultipliedAlpha: true, depthWrite: false };
export const LIMB = { leg: 1, arm: 2, cloth: 3 } as const;
const LIMBS = 4;
/** A copy takes one of these, by its colours. */
const LOOKS = 4;

/** Added to a limb, shows a part only on the copies that have one of these looks. */
export const onlyOn = (...looks: number[]): number => looks.reduce((bits, look) => bits + (LIMBS << look), 0);

/** Words are painted at this height, and at every so much above it. */
export const LETTERING = { footM: 0.11, everyM: 0.28 };
/** A hex digit for each row of a letter, from the top. */
const GLYPHS = { 9: 'EAE2E', 6: 'E8EAE', H: 'AAEAA', S: 'E8E2E', T: 'E4444', A: '4AEAA', X: 'AA4AA', I: 'E444E' };
const word = (letters: string): string =>
  `ivec4(${[...letters].map((letter) => `0x${GLYPHS[letter as keyof typeof GLYPHS]}`)})`;

export const PLACING = `${LIGHT_GLSL}
attribute vec4 spot, turn, paint, trim, pose;
mat2 spin(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }
vec3 onRoad(vec3 point) {
  point.yz = spin(turn.w) * point.yz;
  point.xz = spin(turn.z) * point.xz;
  point.yz = spin(turn.y) * point.yz;
  point.xz = spin(turn.x) * point.xz;
  return point;
}`;

/**
 * `paint.w` is the share of the sun, and `trim.w` lights the brakes or trails the flag.
 * `pose` is the stride's phase and length, and how far the left and right arms are raised.
 */
export const SOLID: Program = {
  vertexShader: `${PLACING}
attribute vec3 tint;
attribute vec4 finish;
varying vec3 vTint, vNormal, vPlace, vMade;
varying vec4 vFinish;
vec3 point, facing;
void swing(float y, float angle) {
  point.yz = spin(angle) * (point.yz - vec2(y, 0.)) + vec2(y, 0.);
  facing.yz = spin(angle) * facing.yz;
}
void raise(vec2 joint, float angle) {
  point.xy = spin(angle) * (point.xy - joint) + joint;
  facing.xy = spin(angle) * facing.xy;
}
void main() {
  point = position;
  facing = normal;
  int chance = int((paint.g + trim.g) * 63.75 + .1), only = int(abs(finish.w)) / ${LIMBS};
  float limb = mod(abs(finish.w), ${LIMBS}.), side = sign(finish.w), stride = sin(pose.x) * side * pose.y;
  if (limb == ${LIMB.leg}.) {
    swing(.5, -pose.y * (.15 + 1.7 * max(0., cos(pose.x + .5) * side)) * (1. - smoothstep(.4, .6, position.y)));
    swing(.9, stride + pose.y * .2);
    raise(vec2(.09 * side, .9), side * pose.z * .22);
  }
  if (limb == ${LIMB.cloth}.) {
    float fly = point.x - .27, ripple = fly * 9. + point.y * 4. - pose.x * 3.;
    point += vec3(fly * (trim.w - 1.), sin(ripple * .7) * fly * .1, sin(ripple) * fly * .22 + fly * (1. - abs(trim.w)));
    facing.x += cos(ripple) * .7;
  }
  if (limb >= ${LIMB.arm}.) {
    swing(1.14, (pose.y * .8 + .12) * (1. - smoothstep(1.05, 1.22, position.y)));
    swing(1.42, -stride * .9);
    raise(vec2(.2 * side, 1.41), side * (side < 0. ? pose.z : pose.w));
  }
  vTint = tint;
  if (finish.x == ${DYES.paint}.) vTint *= paint.rgb;
  if (finish.x == ${DYES.trim}.) vTint *= trim.rgb;
  if (finish.x == ${DYES.skin}.) vTint *= mix(vec3(.95, .72, .56), vec3(.45, .28, .19), float(chance % 5) / 4.);
  if (finish.x == ${DYES.hair}.) vTint *= chance % 5 > 1 ? vec3(.14, .1, .09) : chance % 3 > 0 ? vec3(.85, .66, .3) : vec3(.52, .24, .12);
  vMade = vec3(abs(normal.x) > .9 ? position.z + 9. : position.x * sign(position.z - .2), position.y, finish.x);
  float brake = step(1.01, finish.z) * trim.w;
  vTint += vec3(.5, .22, .12) * brake;
  // Less of the sky reaches the foot of a thing.
  vFinish = vec4(finish.y, min(finish.z, 1.), paint.w, .68 + .32 * smoothstep(0., .9, position.y));
  vNormal = onRoad(facing);
  vPlace = spot.xyz + onRoad(point) * spot.w;
  bool shown = only == 0 || (only >> chance % ${LOOKS} & 1) == 1;
  gl_Position = shown ? projectionMatrix * modelViewMatrix * vec4(vPlace, 1.) : vec4(0., 0., 2., 1.);
}`,
  fragmentShader: `${LIGHT_GLSL}
varying vec3 vTint, vNormal, vPlace, vMade;
varying vec4 vFinish;
// All but the words are square waves, which fade to their average as they near the size of a pixel.
float pattern(int kind, vec2 at, vec2 pixel) {
  if (kind <= ${PATTERNS.plate}) {
    bool plate = kind == ${PATTERNS.plate};
    ivec2 spot = ivec2(floor(vec2(at.x / (plate ? .018 : .032) + 7.5, (mod(at.y, ${LETTERING.everyM}) - ${LETTERING.footM}) / .021)));
    ivec4 word = plate ? ${word('96HS')} : ${word('TAXI')};
    int ink = spot.x < 0 || spot.x > 14 || spot.y < 0 || spot.y > 4 ? 0 : word[spot.x / 4] >> spot.y * 4 + 3 - spot.x % 4 & 1;
    return 1. - .85 * mix(float(ink), .25, smoothstep(.012, .03, pixel.y));
  }
  vec2 rate = kind == ${PATTERNS.lens} ? vec2(44., 150.) : kind == ${PATTERNS.slats} ? vec2(30., 110.) : kind == ${PATTERNS.chequers} ? vec2(42.) : vec2(17., 130.);
  vec2 wave = clamp(sin(at * rate) / (pixel * rate), -1., 1.) * (1. - smoothstep(1.5, 3., pixel * rate));
  if (kind == ${PATTERNS.lens}) return .9 + .1 * wave.x + .04 * wave.y;
  if (kind == ${PATTERNS.slats}) return .42 + .36 * wave.y;
  return kind == ${PATTERNS.chequers} ? .54 + .46 * wave.x * wave.y : .92 + .05 * wave.x + .07 * wave.y;
}
void main() {
  vec3 normal = normalize(gl_FrontFacing ? vNormal : -vNormal), sight = normalize(vPlace);
  vec3 colour = vTint * mix((fill(normal) * (.8 + .2 * normal.y) + sunlight(normal) * vFinish.z * 1.1) * vFinish.w + .06, vec3(1.), vFinish.y);
  vec2 pixel = fwidth(vMade.xy) + .0001;
  if (vMade.z < -.5) colour *= pattern(int(vMade.z - .5), vMade.xy, pixel);
  vec3 bounce = reflect(sight, normal);
  vec3 sky = mix(uGroundFill * (.1 - bounce.y * .6), mix(uHaze * 1.2, uZenith, smoothstep(0., .8, bounce.y)), smoothstep(0., .08, bounce.y));
  float glancing = 1. - abs(dot(normal, sight)), glint = max(0., dot(bounce, uSun));
  colour = mix(colour, sky, vFinish.x * (.06 + .26 * vFinish.x * vFinish.x + .45 * glancing * glancing * glancing));
  colour += uSunColour * vFinish.x * vFinish.z * (smoothstep(.96, .995, glint) * 1.6 + glint * glint * .25);
  gl_FragColor = vec4(hazed(colour, length(vPlace)), 1.);
}`,
};

/**
 * A box swept over the ground. `pose` is its half size and the sweep, and `paint.w` its strength.
 * `trim` is its size at the end of the sweep, the blur of its edge, and 1 if its ends join others.
 */
export const STAIN: Program = {
  vertexShader: `${PLACING}
varying vec2 vAt;
varying vec4 vBox, vTrim, vPaint;
void main() {
  vAt = position.xy * (pose.xy + abs(pose.zw) * .5 + trim.y * vec2(2., 2. - 2. * trim.z)) + pose.zw * .5;
  vec3 place = spot.xyz + onRoad(vec3(vAt.x, 0., vAt.y));
  vBox = pose + vec4(0., trim.z, 0., 0.);
  vTrim = trim;
  vPaint = vec4(paint.rgb, paint.w * (1. - hazeAt(length(place))));
  // Drawn a little nearer along the line of sight, which keeps it above the road and moves it nowhere.
  gl_Position = projectionMatrix * modelViewMatrix * vec4(place * .98, 1.);
}`,
  fragmentShader: `
varying vec2 vAt;
varying vec4 vBox, vTrim, vPaint;
vec2 outside(float swept) {
  vec2 at = vAt - vBox.zw * swept, size = vBox.xy * mix(1., vTrim.x, swept * swept);
  return at - clamp(at, -size, size);
}
void main() {
  float swept = 0.;
  for (int guess = 0; guess < 3; guess++) swept = clamp(swept + dot(outside(swept), vBox.zw) / (dot(vBox.zw, vBox.zw) + .001), 0., 1.);
  float under = 1. - smoothstep(0., 2. * vTrim.y, length(outside(0.)));
  float thrown = (1. - smoothstep(0., vTrim.y, length(outside(swept)))) * vTrim.w;
  gl_FragColor = vec4(vPaint.rgb, 1.) * vPaint.w * max(under, thrown * .62);
}`,
};

/**
 * Faces the camera. `pose` is its streak in road axes and its own number, and `paint.w` its strength.
 * `trim` is how hard its edge is, and how much it glows.
 */
export const SPECK: Program = {
  vertexShader: `${PLACING}
varying vec4 vAt, vPaint;
varying vec2 vLook;
void main() {
  vec3 head = (modelViewMatrix * vec4(spot.xyz, 1.)).xyz;
  vec3 tail = (modelViewMatrix * vec4(spot.xyz + onRoad(pose.xyz), 1.)).xyz;
  vec2 up = normalize(tail.xy / tail.z * head.z - head.xy + vec2(cos(pose.w * 40.), sin(pose.w * 40.)) * .0001);
  vec3 corner = position.y > 0. ? tail : head;
  // A spark stays a pixel or two wide, however far off.
  corner.xy += (vec2(up.y, -up.x) * position.x + up * position.y) * max(spot.w, -head.z * .0022);
  vAt = vec4(position.xy, position.xy * .11 + pose.w * vec2(7., 13.));
  vLook = trim.xy;
  vec3 lit = paint.rgb * mix(daylight(vec3(0., 1., 0.), trim.z), vec3(1.), trim.y);
  // It thins out before it can cover the lens.
  vPaint = vec4(hazed(lit, -head.z), paint.w * smoothstep(1.2, 3.6, -head.z));
  gl_Position = vPaint.w > 0. ? projectionMatrix * vec4(corner, 1.) : vec4(0., 0., 2., 1.);
}`,
  fragmentShader: `
uniform sampler2D uGrain;
varying vec4 vAt, vPaint;
varying vec2 vLook;
void main() {
  vec4 grain = texture2D(uGrain, vAt.zw);
  float body = 1. - length(vAt.xy) * (.95 + grain.b * (1. - vLook.y));
  float cover = smoothstep(0., 1. - vLook.x, body) * vPaint.w;
  gl_FragColor = vec4(vPaint.rgb * (.85 + .3 * grain.a + vLook.y * body * 1.2), 1. - vLook.y * .45) * cover;
}`,
};
