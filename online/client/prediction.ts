// Two worlds: the one that the host has confirmed, and the one ahead of it that a rider sees. Pedals are guessed
// to stay held, steering to settle into the bend, and no press is ever guessed. After a wrong guess: restore, re-run.

import { AWAY, type Controls, held, LEAVE, lockOf, PRESSES, STEER_BITS, steering } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import { snatchable, snatchTicksLeft } from '../../sim/fight/fight.ts';
import { clamp } from '../../sim/maths.ts';
import type { Race } from '../../sim/race.ts';
import { carryMps, fullLockMps } from '../../sim/riding/steering.ts';
import { curvatureAt } from '../../sim/road/course.ts';
import { copyWorld, readKeyframe } from '../../sim/snapshot.ts';
import { step } from '../../sim/step.ts';
import { createWorld, isInPlay, type Rider, type World } from '../../sim/world.ts';
import { LATE_PRESS_TICKS } from '../protocol/race-news.ts';

/** The picture holds still this far past the last word from the host. */
export const FURTHEST_TICKS = 200;
const RING_TICKS = 512;
/** A guess that no controls can match, so that its tick is re-run whatever the host says. */
const UNKNOWN = -1;
/** How much of a swerve, which is any lock beyond what the bend needs, is guessed to outlast a tick. */
const SWERVE_KEPT = 0.88;

/** The lock at which a person's bike keeps its line, where it now is. */
function bendLock({ course, entrants }: Race, world: World, person: number): number {
  const { along, speed } = world.riders[person].bike;
  const racer = entrants[person];
  return clamp(-carryMps(curvatureAt(course, along), speed, racer.drivetrain.tyre) / fullLockMps(racer, speed), -1, 1);
}

export class Prediction {
  readonly confirmed: World;
  readonly predicted: World;
  /** The inputs of the last confirmed tick. */
  inputs: readonly Controls[];
  /** Whether the predicted world rests on a wrong guess. */
  stale = false;
  private readonly own = new Uint16Array(RING_TICKS);
  private readonly guesses: Controls[][];
  private owedTicks = 0;

  /** `you` is null for a watcher, who only confirms. */
  constructor(
    private readonly race: Race,
    private readonly you: number | null,
  ) {
    const handsOff = (): Controls[] => race.setup.people.map(() => 0);
    this.confirmed = createWorld(race);
    this.predicted = you === null ? this.confirmed : createWorld(race);
    this.inputs = handsOff();
    this.guesses = Array.from({ length: RING_TICKS }, handsOff);
  }

  restore(keyframe: string, inputs: readonly Controls[]): void {
    readKeyframe(keyframe, this.confirmed);
    this.inputs = inputs;
    this.stale = this.you !== null;
  }

  setOwn(tick: number, controls: Controls): void {
    this.own[tick % RING_TICKS] = controls;
  }

  confirm(inputs: readonly Controls[], events: RaceEvent[]): void {
    const { tick } = this.confirmed;
    if (this.you !== null) {
      const guess = this.guesses[tick % RING_TICKS];
      this.stale ||= tick >= this.predicted.tick || inputs.some((controls, person) => controls !== guess[person]);
      this.carryLatePress(tick, inputs[this.you]);
    }
    step(this.race, this.confirmed, inputs, events);
    this.inputs = inputs;
  }

  /** Brings the predicted world back to the tick that it had reached, from what is now known. */
  rerun(events: RaceEvent[]): void {
    const { tick } = this.predicted;
    copyWorld(this.confirmed, this.predicted);
    this.stale = false;
    this.predictTo(tick, events);
  }

  predictTo(tick: number, events: RaceEvent[]): void {
    const { predicted, you } = this;
    const last = Math.min(tick, this.confirmed.tick + FURTHEST_TICKS);
    while (you !== null && predicted.tick < last) {
      const guess = this.guesses[predicted.tick % RING_TICKS];
      const kept = SWERVE_KEPT ** (predicted.tick + 1 - this.confirmed.tick);
      for (let person = 0; person < guess.length; person++) guess[person] = this.guess(person, kept);
      guess[you] = this.own[predicted.tick % RING_TICKS];
      this.stepGuess(guess, events);
    }
  }

  /**
   * Whether a weapon lands on an empty-handed person turns on a press in its last moment (C6), which cannot be known
   * yet. So here it is swung a tick past its landing and touches nobody, and the blow or the snatch comes from the host.
   */
  private stepGuess(guess: Controls[], events: RaceEvent[]): void {
    const { predicted } = this;
    const inDoubt = new Set<Rider>();
    for (let person = 0; person < guess.length; person++) {
      const victim = predicted.riders[person];
      if (person === this.you || guess[person] & AWAY || !isInPlay(victim) || victim.fight.attack !== 'none') continue;
      const armed = snatchable(predicted, victim);
      if (armed && snatchTicksLeft(predicted, armed) === 0) inDoubt.add(armed);
    }
    for (const { fight } of inDoubt) fight.attackTick--;
    step(this.race, predicted, guess, events);
    for (const { fight } of inDoubt) fight.attackTick++;
    if (inDoubt.size > 0) guess.fill(UNKNOWN);
  }

  /** `kept` is the share that is left of the swerve that the person was last known to be making. */
  private guess(person: number, kept: number): Controls {
    const last = this.inputs[person];
    const swerve = lockOf(last) - bendLock(this.race, this.confirmed, person);
    return (held(last) & ~(LEAVE | STEER_BITS)) | steering(bendLock(this.race, this.predicted, person) + kept * swerve);
  }

  /** The host will use a slightly late press on a later tick, so the swing should not vanish meanwhile. */
  private carryLatePress(tick: number, used: Controls): void {
    const owed = this.own[tick % RING_TICKS] & PRESSES & ~used;
    this.owedTicks = owed ? this.owedTicks + 1 : 0;
    if (this.owedTicks <= LATE_PRESS_TICKS) this.own[(tick + 1) % RING_TICKS] |= owed;
  }
}
