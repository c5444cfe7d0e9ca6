// Another person's swing is learned a round trip after it began. The picture still plays it from the start, sped up
// until it has caught up with the truth. So it does the flinch from a blow that is learned late.

import { TICK_S, ticks } from '../../sim/clock.ts';
import type { AttackKind, RaceEvent } from '../../sim/events.ts';
import { ATTACK } from '../../sim/fight/attacks.ts';
import type { Frame } from '../../sim/frame.ts';
import { sideOf } from '../../sim/maths.ts';

const LATE_TICKS = 3;
const SPEED_UP = 3;
const FLINCH_TICKS = ticks(0.2);

interface LateSwing {
  kind: AttackKind;
  side: number;
  beganTick: number;
  learnedTick: number;
}

export class LateSwings {
  private readonly swings = new Map<number, LateSwing>();
  /** For each rider who was struck, when that was learned and which way they reel. */
  private readonly flinches = new Map<number, { learnedTick: number; side: number }>();

  /** `events` are those that go out with this frame. */
  apply(frame: Frame, events: readonly RaceEvent[]): void {
    for (const { kind, tick, actor, target, detail } of events) {
      if (frame.tick - tick <= LATE_TICKS) continue;
      if (kind === 'blow') {
        const { recoil, across } = frame.riders[target].body;
        const side = sideOf(recoil || across - frame.riders[actor].body.across);
        this.flinches.set(target, { learnedTick: frame.tick, side });
      }
      if (kind !== 'swing') continue;
      const { attack, bike } = frame.riders[actor];
      const towardTarget = (frame.riders[target]?.bike.across ?? bike.across) < bike.across ? -1 : 1;
      const side = attack.kind === 'none' ? towardTarget : attack.side;
      this.swings.set(actor, { kind: detail as AttackKind, side, beganTick: tick, learnedTick: frame.tick - 1 });
    }
    for (const [rider, { kind, side, beganTick, learnedTick }] of this.swings) {
      const { attack, body } = frame.riders[rider];
      const seconds = (frame.tick - learnedTick) * SPEED_UP * TICK_S;
      const caughtUp = seconds >= Math.min((frame.tick - beganTick) * TICK_S, ATTACK[kind].readyS);
      if (caughtUp || body.condition !== 'riding') this.swings.delete(rider);
      else Object.assign(attack, { kind, side, seconds });
    }
    for (const [rider, { learnedTick, side }] of this.flinches) {
      const { body } = frame.riders[rider];
      const share = 1 - (frame.tick - learnedTick) / FLINCH_TICKS;
      if (share > Math.abs(body.recoil)) body.recoil = side * share;
      else this.flinches.delete(rider);
    }
  }
}
