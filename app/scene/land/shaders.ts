// How each layer is coloured. Light is worked out for each vertex wherever that is enough, to spare phones.

import { ASPHALT_M, LANE_M, SHOULDER_M } from '../../../sim/road/course.ts';
import { LIGHT_GLSL } from '../light.ts';
import { CHUNK_M } from './chunks.ts';
import { TARMAC } from './paint/surfaces.ts';
import { SHADE_MAP } from './shade-map.ts';

/** Places reach the shaders less an origin on this grid, and every texture's period divides it. */
export const ORIGIN_GRID_M = 1024;

export interface Program {
  vertexShader: string;
  fragmentShader: string;
}

/** The last share of a layer's reach, over which it fades in. */
const FADE_SHARE = 0.27;
const SPILL_PROP_M = 1.4;

const float = (value: number): string => value.toFixed(3);

const VERTEX = `${LIGHT_GLSL}
attribute vec3 road, tint;
attribute vec4 extra;
attribute vec2 reach;
uniform vec3 uOrigin, uEye;
uniform vec2 uAlong;
varying vec3 vTint;
varying vec4 vAir, vShade;
float presence() {
  float ahead = (road.x - uAlong.x) / ${float(CHUNK_M)};
  return 1. - smoothstep(${float(1 - FADE_SHARE)}, 1., max(-ahead / reach.x, ahead / reach.y));
}
void stand(vec3 place) {
  float ahead = road.x - uAlong.x;
  vTint = tint;
  vAir = vec4(mix(uHaze, uZenith, .22), hazeAt(distance(place, uEye)));
  vShade = vec4(road.y / ${float(SHADE_MAP.widthM)} + .5, road.x / ${float(SHADE_MAP.lengthM)}, (1. - smoothstep(300., 430., ahead)) * smoothstep(-130., -80., ahead), presence());
  gl_Position = projectionMatrix * modelViewMatrix * vec4(place, 1.);
}`;

const FRAGMENT = `${LIGHT_GLSL}
uniform sampler2D uGrain, uShade;
varying vec3 vTint;
varying vec4 vAir, vShade;
// Roughness frays the edge of a shadow, which is sharper than the map that it is kept in.
float sunShare(float rough) {
  vec2 shade = textureLod(uShade, vShade.xy, 0.).rg;
  return 1. - smoothstep(.1, .72, (shade.r + shade.g) * (.6 + .8 * rough)) * vShade.z * clamp(9. - abs(vShade.x - .5) * 18., 0., 1.);
}
void finish(vec3 colour, float alpha) { gl_FragColor = vec4(mix(colour, vAir.rgb, vAir.a), alpha); }`;

/** The verge and the land beyond the wall share this, so no seam shows between them. */
const TURF = `
vec3 turf(vec3 tint, vec4 broad, vec4 fine, float snow) {
  vec3 colour = tint * mix(vec3(.66, .8, .8), vec3(1.32, 1.18, 1.1), broad.r) * (.3 + .55 * fine.a + .3 * fine.b + .55 * broad.a);
  return mix(colour, vec3(.64, .68, .79) + .12 * fine.b + .2 * broad.a, smoothstep(.48, .55, snow + (broad.b - .5) * .5 + (fine.a - .5) * .22));
}`;

export const ROAD: Program = {
  vertexShader: `${VERTEX}
varying vec4 vAt, vExtra;
varying vec3 vShoulder;
varying float vWall, vSheen;
void main() {
  vec3 place = position - uOrigin;
  vAt = vec4(road.y, road.x - uAlong.y, place.xz);
  vExtra = extra;
  vShoulder = normal;
  vWall = uv.x;
  // Asphalt pales toward the distance, where it mirrors the sky.
  vSheen = .3 * smoothstep(5., 110., distance(place, uEye));
  stand(place);
}`,
  fragmentShader: `${FRAGMENT}${TURF}
uniform sampler2D uTarmac;
varying vec4 vAt, vExtra;
varying vec3 vShoulder;
varying float vWall, vSheen;
// The share of a pixel that a stripe covers, so that far lines fade rather than shimmer.
float stripe(float from, float halfWidth, float pixel) {
  return (clamp(from + pixel * .5, -halfWidth, halfWidth) - clamp(from - pixel * .5, -halfWidth, halfWidth)) / pixel;
}
void main() {
  float x = abs(vAt.x);
  vec2 pixel = fwidth(vAt.xy) + .002;
  vec4 fine = texture2D(uGrain, vAt.zw * .25);
  vec4 tarmac = texture2D(uTarmac, vAt.xy / vec2(${float(TARMAC.widthM)}, ${float(TARMAC.lengthM)}) + .5);
  float grit = (fine.g + texture2D(uGrain, vAt.zw * .75).g - 1.) * .8;
  vec3 colour = vec3(.337, .314, .369) * (.42 + tarmac.r * 1.05 + grit * .6 + vExtra.y * .14 + vSheen);
  float tar = max(tarmac.g * smoothstep(.5, .7, vExtra.y), tarmac.a * smoothstep(.5, .7, 1. - vExtra.y));
  colour *= 1. - .16 * tar - .36 * smoothstep(.62, .8, tar + grit * .5);
  float worn = clamp(3.1 - tarmac.b * 3. - fine.a * 1.1 + grit, .25, .95);
  float dashes = stripe(mod(vAt.y, 12.8) - 6.4, 2.1, min(pixel.y, 8.));
  colour = mix(colour, vec3(.8, .69, .27), stripe(x - .15, .065, pixel.x) * worn);
  colour = mix(colour, vec3(.82), (stripe(x - ${float(LANE_M)}, .075, pixel.x) * dashes + stripe(x - ${float(ASPHALT_M - 0.3)}, .085, pixel.x)) * worn);
  // The shoulder's dust drifts in over the outer lanes.
  colour = mix(colour, vShoulder * .9, (.1 + uDust * 1.6) * smoothstep(3.8, 7.4, x) * smoothstep(.3, .8, tarmac.b + grit * .7));
  if (x > ${float(ASPHALT_M - 0.9)}) {
    vec4 broad = texture2D(uGrain, vAt.zw / 128.);
    float loose = 1. - vExtra.x;
    float ragged = (tarmac.b * .5 + fine.a * .5 - .5) * loose;
    vec3 shoulder = vShoulder * (.94 + grit * (.2 + .2 * loose) + (fine.b + tarmac.r * 2. - 1.5) * .3);
    shoulder *= 1. - .3 * vExtra.x * max(stripe(mod(vAt.y, 2.) - 1., .03, pixel.y), stripe(mod(x, 2.) - 1.2, .03, pixel.x));
    shoulder *= 1. + loose * (.16 * smoothstep(.7, .75, fine.a) - .2 * smoothstep(.71, .76, 1. - fine.a) - .1 * smoothstep(.3, .05, abs(abs(x - 8.2) - .6) + ragged));
    float edge = x - ${float(ASPHALT_M)} + ragged * .8;
    colour = mix(colour, shoulder, clamp(edge / (pixel.x + .03), 0., .8) + .2 * smoothstep(-.4, .4, edge));
    float verge = smoothstep(-.2, .2, x - ${float(SHOULDER_M)} + ragged * 3. + grit) * loose;
    colour = mix(colour, turf(vTint, broad, fine, vExtra.w), verge);
    colour *= 1. - .35 * vExtra.z * vWall * vWall;
  }
  const vec3 up = vec3(0., 1., 0.);
  finish(colour * mix(uSkyFill * 1.08, daylight(up, 1.), sunShare(fine.b)), vShade.w);
}`,
};

export const MARKS: Program = {
  vertexShader: `${VERTEX}
varying vec4 vAt, vExtra, vSize;
varying float vFar, vTrail;
void main() {
  vec3 place = position - uOrigin;
  vAt = vec4(road.y, road.x - uAlong.y, place.xz);
  vSize = vec4(uv, normal.xy);
  vExtra = extra;
  // Lying flat, a spill 100 m off would be under a pixel deep. Until the rider is near, its far end is propped up and
  // its trail is as strong as itself. Under the tyres a trail is always faint, as it does no harm.
  vTrail = max(0., -normal.z);
  float ahead = road.x - uAlong.x;
  vFar = smoothstep(18., 90., ahead + vTrail * (normal.y - uv.y)) * smoothstep(3., 22., ahead) * abs(normal.z);
  place.y += vFar * (1. - vTrail) * ${float(SPILL_PROP_M)} * (.5 + .5 * uv.y / normal.y);
  // Drawn a little nearer along the line of sight, which keeps it above the road and moves it nowhere.
  stand(mix(place, uEye, .015));
}`,
  fragmentShader: `${FRAGMENT}
varying vec4 vAt, vExtra, vSize;
varying float vFar, vTrail;
void main() {
  vec4 fine = texture2D(uGrain, vAt.zw * .25);
  vec4 smear = texture2D(uGrain, vAt.xy / vec2(8., 32.));
  float spill = step(.5, vExtra.x);
  vec2 inside = vSize.zw - abs(vSize.xy), corner = max(1.5 - inside * vec2(1., .4), 0.);
  float edge = mix(min(inside.x, inside.y), 1.5 - length(corner), spill) - vExtra.x * (smear.b * 1.8 - .45 + (fine.b - .5) * .6);
  float toward = .5 + .5 * vSize.y / vSize.w;
  edge = mix(edge, smear.r + smear.a - 1.3 + toward * .2 + vFar * (.25 + toward * .6) - .5 * max(0., 1. - min(inside.x, inside.y * .3)), vTrail);
  vec3 colour = vTint * mix(.7 + .6 * fine.g, (.62 + .3 * smear.a + .2 * fine.b) * (.8 + .4 * smoothstep(0., .35, edge)), spill);
  // A repair is sealed with tar, and rubber thins out toward its ends.
  colour *= 1. - .55 * step(.5, -vExtra.z) * smoothstep(.12, .06, edge);
  float rubber = mix(mix(smoothstep(0., 7., inside.y), 1., step(.3, vSize.z)), min(1., toward * 7.) * (.24 + .76 * vFar), vTrail);
  // Pools mirror the sky, and oil breaks it into colours.
  float pools = smoothstep(.52, .6, smear.r) * smoothstep(.1, .6, edge);
  vec3 film = .5 + .5 * cos(smear.r * 34. + vSize.x * 1.6 + vec3(0., 2.1, 4.2));
  vec3 mirrored = mix(uHaze * 1.15, mix(film, vec3(.75, .45, 1.), vFar * .5) * vec3(.6, .42, .75), step(.9, vExtra.y));
  colour = mix(colour, mirrored, vExtra.y * max(pools * .55, vFar * (1. - smoothstep(.1, .6, abs(vSize.x / vSize.z)))));
  vec2 wave = sin(vSize.xy * 3.1416) / (fwidth(vSize.xy) * 3.1416);
  colour *= 1. - max(0., vExtra.z) * (.44 + .44 * clamp(wave.x, -1., 1.) * clamp(wave.y, -1., 1.));
  finish(colour * mix(uSkyFill * 1.08, daylight(vec3(0., 1., 0.), 1.), max(vFar, sunShare(fine.b))), clamp(edge * 25., 0., 1.) * vExtra.w * min(1., rubber) * vShade.w);
}`,
};

/** The open sea's colour at the horizon, where the sky takes over from the land's own water. */
export const FAR_SEA = 'mix(vec3(.04, .36, .64), uHaze, .3)';

export const GROUND: Program = {
  vertexShader: `${VERTEX}
uniform float uSeaLevel;
varying vec4 vExtra, vAt;
varying vec3 vNormal, vToEye;
varying float vHeight;
void main() {
  vec3 place = position - uOrigin;
  place.y = mix(place.y, uSeaLevel, smoothstep(130., 600., extra.y));
  vAt = vec4(uv.x - uAlong.y, uv.y, place.xz);
  vExtra = extra;
  vNormal = normal;
  vToEye = uEye - place;
  vHeight = road.z;
  stand(place);
}`,
  fragmentShader: `${FRAGMENT}${TURF}
uniform sampler2D uRock;
uniform mat3 uStrata;
uniform float uBanding, uSurf;
varying vec4 vExtra, vAt;
varying vec3 vNormal, vToEye;
varying float vHeight;
vec3 water(float wet, float metres) {
  vec4 swell = texture2D(uGrain, vAt.zw / vec2(64., 128.) + uSeconds * vec2(.01, 0.));
  vec4 ripple = texture2D(uGrain, vAt.zw / 32. - uSeconds * vec2(0., .02));
  vec3 colour = mix(vec3(.12, .78, .76), vec3(.02, .42, .68), smoothstep(0., 130., wet + (swell.r - .5) * 90.));
  colour *= .62 + .5 * swell.b + .26 * ripple.b;
  float breakers = sin(wet * .3 + uSeconds * 1.0472 + swell.r * 9.) * .5 + .5;
  float surf = smoothstep(.62, .8, breakers * (1. - smoothstep(10., 110., wet)) * .55 + ripple.a * .45 + .4 * (1. - smoothstep(0., 7., wet)));
  // Glitter is scattered over the picture rather than the water, so that it stays a pixel or two wide.
  vec2 sight = vec2(vToEye.x / (abs(vToEye.z) + abs(vToEye.x)), vToEye.y / metres * 2.5);
  float glitter = smoothstep(.76, .84, texture2D(uGrain, sight * 3. + uSeconds * vec2(0., .01)).g + (ripple.b + swell.b - 1.) * .45);
  colour = mix(colour, ${FAR_SEA}, smoothstep(200., 1200., metres));
  return mix(colour, vec3(1.), max(surf * uSurf, glitter * .85));
}
void main() {
  vec4 broad = texture2D(uGrain, vAt.zw / 128.);
  vec4 fine = texture2D(uGrain, vAt.zw * .25);
  vec3 normal = normalize(vNormal);
  vec3 facet = normalize(cross(dFdx(vToEye), dFdy(vToEye)));
  float metres = length(vToEye);
  vec3 colour = vTint;
  if (vExtra.z > .01) {
    vec2 survey = mat2(2., 1., -1., 2.) * vAt.zw / 256. + (broad.r - .5) * .06;
    vec4 crop = texelFetch(uGrain, ivec2(mod(floor(survey), 4.) * 61.), 0);
    vec2 within = abs(fract(survey) - .5);
    float rows = sin((crop.b > .5 ? survey.x : survey.y) * 110.) * (1. - smoothstep(200., 700., metres));
    vec3 field = mix(vec3(.3, .52, .17), vec3(.84, .72, .3), smoothstep(.3, .7, crop.g)) * (1. + .11 * rows);
    field = mix(field, vec3(.2, .36, .15), smoothstep(.465, .485, max(within.x, within.y) + (broad.a - .5) * .05));
    colour = mix(colour, field, vExtra.z * .85);
  }
  colour = turf(colour, broad, fine, vExtra.w);
  float sun = sunShare(fine.b);
  float bare = smoothstep(.42, .56, vExtra.x + (broad.a - .5) * .7 * (1. - vExtra.x * vExtra.x));
  if (vExtra.x > .1) {
    vec4 blocks = texture2D(uRock, vAt.xy / vec2(16., 11.)) - .5;
    vec4 beds = texture2D(uRock, vAt.xy / vec2(128., 90.)) - .5;
    float band = (beds.a * 1.9 + blocks.a * 1.1 + (broad.r - .5) * .4) * uBanding + beds.b * 1.1 + .06;
    vec3 rock = mix(uStrata[1], band < 0. ? uStrata[0] : uStrata[2], min(1., abs(band) * 1.7)) * (.99 + blocks.b * (1.3 - .5 * uBanding) + (fine.g - .5) * .12);
    // Hard beds stand out as ledges, lit on top and dark beneath.
    float ledge = texture2D(uRock, vAt.xy / vec2(16., 11.) - vec2(0., .012)).a - .5 - blocks.a;
    vec2 tilt = blocks.rg * 1.25 + beds.rg * .9 + vec2((smoothstep(.42, .58, broad.b) - .5) * .8, ledge * 2.6 * uBanding);
    // Seen from above, as the grain is laid, a wall is a line: so the grain runs down it, as stains and gullies.
    float gully = smoothstep(.38, .62, broad.a + blocks.r * .3) - .5;
    rock *= (1. + ledge * uBanding * .9) * (.96 + gully * vec3(.24, .27, .22) + (fine.r - .5) * .3);
    vec3 rough = normalize(mix(normal, facet, .8 * (1. - smoothstep(150., 300., metres))) + vec3(normal.z, 0., -normal.x) * tilt.x + vec3(0., tilt.y, 0.));
    rock = mix(rock, vec3(.8, .84, .93), smoothstep(.8, .86, normal.y * .6 + blocks.g * .5 + (broad.a - .5) * .5 + vExtra.w * .6));
    colour = mix(colour, rock * (.84 + .24 * smoothstep(0., 5., abs(vHeight)) + .3 * min(0., vExtra.z)), bare);
    normal = mix(normal, rough, bare);
    sun = mix(sun, 1., bare);
  }
  finish(colour * (fill(normal) * 1.08 + (sunlight(normal) - .08 * uSkyFill) * sun), vShade.w);
  float wet = vExtra.y + (broad.b - .5) * 5.;
  if (wet > 0.) gl_FragColor.rgb = water(wet, metres);
}`,
};

export const SOLIDS: Program = {
  vertexShader: `${VERTEX}
varying vec2 vUv;
void main() {
  vec3 place = position - uOrigin;
  // A wire is kept a pixel or so thick, and fades instead of breaking up.
  float swell = extra.w * distance(place, uEye) * .0014;
  place.y += swell;
  stand(place);
  vUv = uv;
  vShade.w *= (1. - extra.z) * .03 / (.03 + abs(swell));
  vec3 facing = faceforward(normal, place - uEye, normal);
  // Walls that the sun misses take light off the road and each other, or white ones would be grey.
  vTint *= mix(daylight(facing, 1.) * .98 + .07 + uHaze * .15 * (1. - smoothstep(0., .7, dot(facing, uSun))), vec3(1.), extra.x);
}`,
  fragmentShader: `${FRAGMENT}
uniform sampler2D uBoards;
varying vec2 vUv;
void main() { finish(vTint * texture2D(uBoards, vUv, -.5).rgb, vShade.w); }`,
};

export const PLANTS: Program = {
  vertexShader: `${VERTEX}
uniform sampler2D uShade;
varying vec2 vUv;
void main() {
  vec3 place = position - uOrigin;
  vec2 toward = normalize(place.xz - uEye.xz);
  vec3 right = vec3(-toward.y, 0., toward.x);
  float turn = normal.z * uSeconds;
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * normal.xy * presence();
  // Each plant leans and lifts a shoulder in its own way, and sways.
  corner += road.z * vec2(.012 * sin(uSeconds * 1.5708 + road.x) + .055 * sin(road.x * 7.), .07 * extra.x * sin(road.x * 11.)) * presence();
  corner.y += extra.z * .16 * max(0., sin(uSeconds * 9.4248 + road.x * 9.));
  stand(place + right * corner.x + vec3(0., corner.y, 0.));
  vUv = uv;
  // A tree that a rider has been thrown past thins out, so as not to hide them. Roads run toward -z, so this
  // spares the trees behind a rider who is coming at the camera.
  float past = smoothstep(1., 5., uAlong.x - road.x) * step(4., road.z) * step(toward.y, -.3) * step(abs(road.y), 19.);
  vShade.w = 1.;
  if (past > 0.) {
    vec4 foot = projectionMatrix * modelViewMatrix * vec4(place, 1.);
    vShade.w -= 2. * past * (1. - smoothstep(.25, .5, abs(foot.x / foot.w)));
  }
  float sun = .7 + .15 * extra.x * dot(right, uSun) - .2 * dot(toward, uSun.xz);
  vec2 shade = textureLod(uShade, vShade.xy, 0.).rg;
  sun *= 1. - extra.y * min(1., shade.r + shade.g);
  vTint *= uSkyFill * 1.1 + uSunColour * sun * (road.z > 0. ? 1.15 : .8);
}`,
  fragmentShader: `${FRAGMENT}
uniform sampler2D uPlants;
varying vec2 vUv;
void main() {
  vec4 leaf = texture2D(uPlants, vUv, -.3);
  float cover = (leaf.a - .42) / (fwidth(leaf.a) + .001) + .5;
  if (cover < .15) discard;
  finish(leaf.rgb * vTint, min(cover, max(vShade.w, .3)));
}`,
};
