// How a rider is built: lighter is faster, heavier hits harder (R6).

export const BUILD_LB = { light: 135, middle: 180, heavy: 225 } as const;
export type Build = keyof typeof BUILD_LB;
export const BUILDS = Object.keys(BUILD_LB) as Build[];

const MIDDLE_POWER = 0.99;
/** For each pound over the middle build. */
const POWER_LOST = 0.01 / 30;
const HEFT_GAINED = 0.08 / 30;

/** The share of a bike's power that is left to push with. */
export function powerFactor(build: Build): number {
  return MIDDLE_POWER - (BUILD_LB[build] - BUILD_LB.middle) * POWER_LOST;
}

/** Multiplies the stamina that a blow takes. */
export function heftOf(build: Build): number {
  return 1 + (BUILD_LB[build] - BUILD_LB.middle) * HEFT_GAINED;
}
