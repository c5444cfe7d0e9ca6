// People on foot. Where they are follows from the road and the race clock (T6, H3).

import { GO_TICK, TICK_S, ticks } from '../clock.ts';
import type { WalkerView } from '../frame.ts';
import { GRAVITY_MPS2, lerp, sideOf } from '../maths.ts';
import { SHOULDER_M, type Walker } from '../road/course.ts';

const WALK_MPS = 1.3;
const FLAGGER_LEAVES_TICK = GO_TICK + ticks(1);
const FLAGGER_MPS = 3;
/** After being hit: in the air, up again, and back on their way. */
const FLIGHT_S = 1.2;
const UP_S = 10;
const BACK_S = 18;
const FLUNG_M = 12;

type Spot = Pick<WalkerView, 'along' | 'across' | 'facing'>;

export function walkerPlace(walker: Walker, tick: number, into: Spot): void {
  if (walker.kind === 'flagger') {
    into.along = walker.along;
    into.across = -Math.min(SHOULDER_M - 1, Math.max(0, tick - FLAGGER_LEAVES_TICK) * TICK_S * FLAGGER_MPS);
    into.facing = 1;
    return;
  }
  const metres = Math.abs(walker.toAlong - walker.along) + Math.abs(walker.toAcross - walker.across);
  const trip = (2 * walker.phase + (tick * TICK_S * WALK_MPS) / metres) % 2;
  const share = trip < 1 ? trip : 2 - trip;
  into.along = lerp(walker.along, walker.toAlong, share);
  into.across = lerp(walker.across, walker.toAcross, share);
  into.facing = trip < 1 ? 1 : -1;
}

/** Whether they are where `walkerPlace` says, and can be hit. */
export function isOnFoot(tick: number, hitTick: number): boolean {
  return (tick - hitTick) * TICK_S >= BACK_S;
}

function flaggerPose(tick: number, { across }: Spot): WalkerView['pose'] {
  if (tick < GO_TICK) return 'waving';
  return across < 0 && across > 1 - SHOULDER_M ? 'walking' : 'flag-down';
}

const landing: Spot = { along: 0, across: 0, facing: 0 };

export function viewWalker(walker: Walker, tick: number, hitTick: number, view: WalkerView): void {
  walkerPlace(walker, tick, view);
  view.height = 0;
  view.pose = walker.kind === 'flagger' ? flaggerPose(tick, view) : 'walking';
  if (isOnFoot(tick, hitTick)) return;
  const seconds = (tick - hitTick) * TICK_S;
  const flown = Math.min(1, seconds / FLIGHT_S);
  const returned = Math.max(0, (seconds - UP_S) / (BACK_S - UP_S));
  walkerPlace(walker, hitTick, landing);
  const verge = sideOf(landing.across) * (SHOULDER_M - 1);
  view.along = lerp(landing.along + FLUNG_M * flown, view.along, returned);
  view.across = lerp(lerp(landing.across, verge, flown), view.across, returned);
  view.height = (GRAVITY_MPS2 / 2) * FLIGHT_S * FLIGHT_S * flown * (1 - flown);
  view.pose = seconds >= UP_S ? 'walking' : flown < 1 ? 'flying' : 'lying';
}
