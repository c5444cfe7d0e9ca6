// How riders are skinned and painted, and how their shadows and lamps are drawn.

import type { Program } from '../land/shaders.ts';
import { LIGHT_GLSL } from '../light.ts';
import { PLACING } from '../props/shaders.ts';
import { DECALS } from './decals.ts';
import { WHEEL } from './designs.ts';
import { LEATHER_DYE } from './models.ts';
import { BONE, JOINT } from './skeleton.ts';
import { TEXEL } from './wardrobe.ts';

const vec3 = ({ x, y, z }: { x: number; y: number; z: number }): string => `vec3(${x}, ${y}, ${z})`;

/** Bones are dual quaternions, which keep the bulk of a bent hip or knee. */
const BONES_GLSL = `
uniform highp sampler2D uRiders;
int line;
vec4 real, dual;
vec4 texel(int at) { return texelFetch(uRiders, ivec2(at, line), 0); }
vec3 turned(vec3 point) { return point + 2. * cross(real.xyz, cross(real.xyz, point) + real.w * point); }
vec3 moved(vec3 point) { return turned(point) + 2. * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)); }
void take(int bone) { real = texel(bone * 2); dual = texel(bone * 2 + 1); }`;

export const RIDER: Program = {
  vertexShader: `${BONES_GLSL}
attribute float row;
attribute vec3 pulls, tint;
attribute vec4 finish;
varying vec3 vMade, vNormal, vPlace;
varying vec4 vTint;
flat varying vec4 vFinish, vSuit, vYoke, vHelmet, vLook;
void pull(float by) {
  vec4 next = texel(int(by) * 2);
  float share = fract(by) * sign(dot(next, real));
  real += next * share;
  dual += texel(int(by) * 2 + 1) * share;
}
void main() {
  line = int(row);
  int bone = int(pulls.x);
  bool bike = bone >= ${BONE.swingarm};
  take(bone);
  if (finish.x == ${LEATHER_DYE}.) {
    real *= fract(pulls.x);
    dual *= fract(pulls.x);
    pull(pulls.y);
    pull(pulls.z);
    dual /= length(real);
    real = normalize(real);
  }
  vec3 point = moved(position), facing = turned(normal);
  // Little of the sky reaches the foot of a bike, or its underside.
  float open = bike ? .55 + .45 * smoothstep(.15, .85, position.y) : .78 + .22 * smoothstep(.3, 1.1, point.y);
  take(${TEXEL.roads / 2} + int(bike));
  vPlace = moved(point);
  vNormal = turned(facing);
  vMade = position;
  vTint = vec4(tint, open);
  vSuit = texel(${TEXEL.suit});
  vYoke = texel(${TEXEL.yoke});
  vHelmet = texel(${TEXEL.helmet});
  vLook = texel(${TEXEL.look});
  vFinish = vec4(finish.xyz, bone);
  bool shown = finish.w == 0. || (int(finish.w) & int(vHelmet.w)) != 0;
  gl_Position = shown ? projectionMatrix * modelViewMatrix * vec4(vPlace, 1.) : vec4(0., 0., 2., 1.);
}`,
  fragmentShader: `${LIGHT_GLSL}
uniform sampler2D uDecals;
uniform float uGhost;
varying vec3 vMade, vNormal, vPlace;
varying vec4 vTint;
flat varying vec4 vFinish, vSuit, vYoke, vHelmet, vLook;
const vec3 BLACK = vec3(.085, .085, .105), WHITE = vec3(.96, .95, .92);
float blur, gloss;
bool cop;
float over(float edge) { return smoothstep(-blur, blur, edge); }
float band(float from, float reach) { return over(reach - abs(from)); }
vec3 against(vec3 colour) { return dot(colour, vec3(.3, .6, .1)) > .55 ? BLACK : WHITE; }
float decal(vec2 at) {
  vec2 cell = vec2(mod(vLook.z, ${DECALS.across}.), floor(vLook.z / ${DECALS.across}.));
  float ink = textureLod(uDecals, (cell + clamp(vec2(.5 + at.x, .5 - at.y), 0., 1.)) / ${DECALS.across}., log2(blur * 380.)).r;
  return ink * step(max(abs(at.x), abs(at.y)), .5);
}
vec3 leathers(vec3 at) {
  float x = abs(at.x), arm = dot(vec2(x, at.y) - vec2(.215, 1.43), vec2(.77, -.64)), cut = mod(vLook.z, 3.);
  vec3 colour = vSuit.rgb, piping = against(vYoke.rgb);
  if (x > .25 && at.y > .9) {
    colour = mix(colour, piping, over(.135 - arm));
    colour = mix(colour, vYoke.rgb, over(.11 - arm));
    colour = mix(colour, BLACK, over(arm - .46));
    // A pale glove, so that a fist shows against the road.
    return mix(colour, piping == WHITE ? WHITE : vYoke.rgb, over(arm - .53));
  }
  float yoke = at.y - (cut == 0. ? 1.335 + x * .12 : cut == 1. ? 1.37 - x * .3 : 1.31 + x * .4);
  float flank = at.y > 1. ? x - .125 - (at.y - 1.) * .16 : (x - .1 - (.93 - at.y) * .16) - abs(at.z) * 1.6 - .02;
  colour = mix(colour, at.y > 1. ? BLACK : vYoke.rgb, over(flank) * over(at.y - .56));
  colour = mix(colour, piping, over(yoke + .02));
  colour = mix(colour, vYoke.rgb, over(yoke));
  if (at.z > 0.) colour = mix(colour, against(vSuit.rgb), decal(vec2(at.x, at.y - 1.19) / (cop ? .29 : .235)));
  // The belt, the seat's stretch panel, the collar, and the boots.
  float seat = over(.075 + (.9 - at.y) * .3 - x) * over(.92 - at.y) * over(at.y - .6);
  colour = mix(colour, BLACK, max(max(band(at.y - 1.03, .022), seat), max(over(at.y - 1.5) * over(.09 - x), over(.35 - at.y))));
  colour = mix(colour, piping == WHITE ? WHITE : vYoke.rgb, max(band(at.y - .3, .016), band(at.y - .085, .016)));
  colour = mix(colour, WHITE, over(.05 - distance(vec3(x, at.yz), vec3(.225, .47, -.07))));
  // Leather gathers in folds at the small of the back and behind the knee.
  float folds = smoothstep(.09, 0., min(abs(at.y - 1.), abs(at.y - .56)));
  return colour * (1. - folds * .16 * smoothstep(.02, .005, blur) * (1. + sin(at.y * 170. + sin(at.x * 30.) * 2.)));
}
vec3 helmet(vec3 at) {
  float visor = min(.046 - abs(at.y - .008 - at.z * .04), -at.z - .012 - at.y * at.y * 14.);
  vec3 colour = mix(vHelmet.rgb, vSuit.rgb, max(band(at.x, .03) * over(at.y + at.z * .9 + .02), band(at.y + .06 - at.z * .2, .012)));
  colour = mix(colour, BLACK, max(over(visor + .008), over(-.115 - at.y)));
  gloss = mix(gloss, 1., over(visor));
  return mix(colour, vec3(.05, .08, .16), over(visor));
}
vec3 livery(vec3 at) {
  if (cop) return mix(WHITE, vSuit.rgb, band(at.y - .66, .05));
  float scheme = vLook.y, x = abs(at.x), sweep = at.y - .62 - abs(at.z + .05) * .22;
  float flash = scheme < .5 ? .045 - x
    : scheme < 1.5 ? .04 - abs(sweep - .07)
    : scheme < 2.5 ? .02 - sweep
    : scheme < 3.5 ? .1 - abs(mod(at.z + at.y * 1.3 + .12, .62) - .31)
    : max(min(.035 - abs(x - .05), at.y - .8), .38 - at.y - at.z * .35);
  vec3 colour = mix(mix(vSuit.rgb, against(vYoke.rgb), over(flash + .012)), vYoke.rgb, over(flash));
  if (gloss < .5) {
    vec3 wave = sin(at * 11. + .9 * sin(at.yzx * 47. + 1.5 * sin(at.zxy * 130.)));
    return mix(colour * .78 + .04, vec3(.36, .17, .08), smoothstep(.5, 1.7, wave.x + wave.y + wave.z + (.8 - at.y) * 2.) * .85);
  }
  float gills = band(mod(at.z + at.y * .5, .07) - .035, .017) * band(at.z + at.y * .5 - .035, .105) * band(at.y - .52, .075);
  return mix(colour, BLACK, gills);
}
float tread(vec3 at) {
  vec2 spoke = vec2(at.y - ${WHEEL.radiusM}, abs(at.z) - ${WHEEL.rearZ});
  float groove = band(fract(atan(spoke.x, spoke.y) * 2.228 + abs(at.x) * 7.) * .14 - .07, .008) * over(abs(at.x) - .012);
  return 1. + over(length(spoke) - .285) * (.3 - groove * .9);
}
void main() {
  blur = length(fwidth(vMade)) * .4 + .0005;
  gloss = vFinish.y;
  cop = vLook.z == ${DECALS.police}.;
  vec3 normal = normalize(gl_FrontFacing || vFinish.x == ${LEATHER_DYE}. ? vNormal : -vNormal), sight = normalize(vPlace), paint = vTint.rgb;
  if (vFinish.x == ${LEATHER_DYE}.) paint = leathers(vMade);
  else if (vFinish.w == ${BONE.head}.) paint = helmet(vMade - ${vec3(JOINT.helmet)});
  else if (vFinish.x == 1.) paint = livery(vMade);
  else if (vFinish.x == 2.) paint = vYoke.rgb;
  else if (vFinish.w >= ${BONE.frontWheel}.) paint *= tread(vMade);
  float sun = vFinish.w < ${BONE.swingarm}. ? vSuit.w : vYoke.w, glancing = 1. - abs(dot(normal, sight));
  vec3 bounce = reflect(sight, normal);
  vec3 light = fill(normal) * (.82 + .22 * normal.y) + sunlight(normal) * sun * 1.15;
  // Riders are what the eye must find, so shade takes less from them than from the land.
  light += (1. - sun) * (.12 + .1 * normal.y);
  vec3 colour = paint * mix(light * vTint.w + .05, vec3(1.), min(vFinish.z, 1.));
  vec3 sky = mix(uGroundFill * .3, mix(uHaze * 1.15, uZenith, smoothstep(0., .8, bounce.y)), smoothstep(-.08, .08, bounce.y));
  float mirror = gloss == 1. ? .45 : .07, glint = max(0., dot(bounce, uSun));
  colour = mix(colour, sky * vTint.w, gloss * (mirror + .5 * glancing * glancing * glancing));
  colour += (uSunColour + .25) * gloss * sun * (smoothstep(.72 + gloss * .26, 1., glint) * (.3 + gloss) + glint * glint * .1);
  if (vFinish.z > 1.) colour = colour * (.96 + .12 * cos(vMade.x * 108.)) + vec3(.6, .3, .2) * (vLook.x + .35 * max(0., cos(vMade.x * 108.)));
  gl_FragColor = vec4(hazed(colour, length(vPlace)), 1.);
  if (uGhost > 0.) gl_FragColor = vec4(mix(colour, vec3(.65, .92, 1.), .55 + .45 * glancing), (.3 + .6 * glancing * glancing) * vLook.w);
}`,
};

const { pelvis, helmet, shoulder, fist, knee, ankle } = JOINT;
const onBike = (y: number, z: number): [number, string] => [BONE.chassis, vec3({ x: 0, y, z })];
/** Sticks that stand in for the figure: two ends, each a bone and a point of it, and a radius. The bike's come first. */
const STICKS: [[number, string], [number, string], number][] = [
  [onBike(0.4, -0.25), onBike(0.42, 0.15), 0.19],
  [onBike(0.84, -0.72), onBike(0.72, -0.1), 0.16],
  [onBike(0.72, 0.1), onBike(0.88, 0.92), 0.1],
  [[BONE.pelvis, vec3(pelvis)], [BONE.chest, vec3({ x: 0, y: 1.43, z: 0 })], 0.16],
  ...[0, 1].flatMap((at): typeof STICKS => [
    [[BONE.chest, vec3(shoulder[at])], [BONE.forearm + at, vec3(fist[at])], 0.05],
    [[BONE.pelvis, vec3(pelvis)], [BONE.shin + at, vec3(knee[at].clone().lerp(ankle[at], 0.9))], 0.07],
  ]),
];
const BIKE_STICKS = 3;

/**
 * The wheels, the sticks and the helmet as the sun throws them on the road, and a dark patch under the tyres.
 * `pose` is the row, whether the bike and the body are cast, and the share of the sun. `paint.w` is its strength.
 */
export const SHADOW: Program = {
  vertexShader: `${PLACING}${BONES_GLSL}
flat varying vec4 vSticks[${STICKS.length}], vHubs, vOval, vHelmet, vUnder, vCast;
varying vec2 vAt;
vec2 slant, low = vec2(99.), high = vec2(-99.);
vec2 thrown(int bone, vec3 point) {
  take(bone);
  point = moved(point);
  vec2 at = point.xz - slant * point.y;
  low = min(low, at);
  high = max(high, at);
  return at;
}
void main() {
  line = int(pose.x);
  slant = spin(-turn.x) * uSun.xz / max(uSun.y, .62);
  ${STICKS.map(
    ([from, to], at) => `vSticks[${at}] = vec4(99., 99., 98., 98.);
  if (pose.${at < BIKE_STICKS ? 'y' : 'z'} > 0.) vSticks[${at}] = vec4(thrown(${from}), thrown(${to}));`,
  ).join('')}
  vHubs = vHelmet = vec4(99.);
  vOval = vec4(1., 0., 0., 1.);
  if (pose.z > 0.) vHelmet.xy = thrown(${BONE.head}, ${vec3(helmet)});
  if (pose.y > 0.) {
    vHubs = vec4(thrown(${onBike(WHEEL.radiusM, WHEEL.frontZ)}), thrown(${onBike(WHEEL.radiusM, WHEEL.rearZ)}));
    // A wheel throws an oval, which its tyre keeps from thinning to a line when the sun is straight behind.
    mat2 spokes = mat2(thrown(${onBike(2 * WHEEL.radiusM, WHEEL.rearZ)}) - vHubs.zw, thrown(${onBike(WHEEL.radiusM, WHEEL.rearZ + WHEEL.radiusM)}) - vHubs.zw);
    mat2 oval = inverse(spokes * transpose(spokes) + mat2(.008));
    vOval = vec4(oval[0], oval[1]);
  }
  slant *= 0.;
  if (pose.y > 0.) vUnder = vec4(thrown(${onBike(0.3, WHEEL.frontZ)}), thrown(${onBike(0.3, WHEEL.rearZ)}));
  else vUnder = vec4(thrown(${BONE.pelvis}, ${vec3(pelvis)}), thrown(${BONE.chest}, ${vec3(JOINT.chest)}));
  vAt = mix(low - .5, high + .5, position.xy * .5 + .5);
  vec3 place = spot.xyz + onRoad(vec3(vAt.x, 0., vAt.y));
  vCast = vec4(paint.rgb, 1.) * paint.w * (1. - hazeAt(length(place)));
  vCast.r = pose.w;
  // Drawn a little nearer along the line of sight, which keeps it above the road and moves it nowhere.
  gl_Position = projectionMatrix * modelViewMatrix * vec4(place * .98, 1.);
}`,
  fragmentShader: `
flat varying vec4 vSticks[${STICKS.length}], vHubs, vOval, vHelmet, vUnder, vCast;
varying vec2 vAt;
float gap(vec4 stick) {
  vec2 at = vAt - stick.xy, span = stick.zw - stick.xy;
  return length(at - span * clamp(dot(at, span) / (dot(span, span) + .0001), 0., 1.));
}
float tyre(vec2 hub) {
  vec2 at = vAt - hub;
  return (abs(sqrt(dot(at, mat2(vOval) * at)) - .76) - .26) * .25;
}
void main() {
  float edge = min(min(tyre(vHubs.xy), tyre(vHubs.zw)), distance(vAt, vHelmet.xy) - .15);
  ${STICKS.map(([, , radius], at) => `edge = min(edge, gap(vSticks[${at}]) - ${radius});`).join('')}
  float blur = .014 + .6 * min(fwidth(edge), .2);
  float lit = (1. - .7 * vCast.r * (1. - smoothstep(-blur, blur, edge))) * (1. - (.7 - .25 * vCast.r) * (1. - smoothstep(0., .36, gap(vUnder))));
  gl_FragColor = vec4(0., vCast.gba) * (1. - lit);
}`,
};

/** A round glow that faces the camera. `pose` is its place in road axes, `paint.w` its strength and `trim.x` its white core. */
export const GLOW: Program = {
  vertexShader: `${PLACING}
varying vec4 vPaint;
varying vec3 vAt;
void main() {
  vec3 place = (modelViewMatrix * vec4(spot.xyz + onRoad(pose.xyz), 1.)).xyz;
  place.xy += position.xy * max(spot.w, -place.z * pose.w);
  vAt = vec3(position.xy, trim.x);
  vPaint = paint;
  gl_Position = projectionMatrix * vec4(place * (1. - .25 / length(place)), 1.);
}`,
  fragmentShader: `
varying vec4 vPaint;
varying vec3 vAt;
void main() {
  float body = max(0., 1. - length(vAt.xy));
  gl_FragColor = vec4(vPaint.rgb + vAt.z * body * body, .55) * body * body * vPaint.w;
}`,
};

/** The showroom's turntable, with the bike's shadow on it. */
export const PLINTH: Program = {
  vertexShader: `
varying vec2 vAt;
void main() {
  vAt = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}`,
  fragmentShader: `
varying vec2 vAt;
void main() {
  float radius = length(vAt), blur = fwidth(radius), under = length(vec2(vAt.x, max(0., abs(vAt.y) - .7)));
  vec3 colour = mix(vec3(.52, .5, .54), vec3(.24, .23, .27), radius / 1.3) * (.3 + .7 * smoothstep(.05, .5, under));
  colour = mix(colour, vec3(1., .8, .15), smoothstep(-blur, blur, radius - 1.26));
  gl_FragColor = vec4(colour, 1.) * smoothstep(blur, -blur, radius - 1.3);
}`,
};
