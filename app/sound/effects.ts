// Turns frames and events into everything but the music, as heard by one rider.

import type { Cast } from '../../sim/cast.ts';
import { GO_TICK, TICKS_PER_SECOND } from '../../sim/clock.ts';
import { NOBODY, type RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';
import { lerp } from '../../sim/maths.ts';
import { cueOf } from './cues.ts';
import type { Desk } from './desk.ts';
import { bearingOf, type Ear, ON_BOARD } from './hearing.ts';
import { Neighbours } from './neighbours.ts';
import { Saddle } from './saddle.ts';

/** Voices glide between updates, so one's own bike and the neighbours take turns, and no more often than this. */
const TURN_S = 1 / 100;
const COUNT_LEVEL = 0.4;
const HIT_CARRY_M = 9;
const QUIETEST_HIT = 0.015;
const GENTLEST_SHARE = 0.7;
const PITCH_SPREAD = 0.12;

export class Effects {
  private readonly saddle: Saddle;
  private readonly neighbours: Neighbours;
  private readonly ear: Ear = { along: 0, across: 0, speed: 0 };
  private updatedS = Number.NEGATIVE_INFINITY;
  private ownTurn = false;
  private counted = -1;

  constructor(private readonly desk: Desk) {
    this.saddle = new Saddle(desk);
    this.neighbours = new Neighbours(desk);
  }

  play(cast: Cast, frame: Frame, listener: number, events: readonly RaceEvent[]): void {
    const rider = frame.riders[listener];
    const { ear } = this;
    ear.along = rider.body.along;
    ear.across = rider.body.across;
    ear.speed = rider.body.condition === 'riding' ? rider.bike.speed : 0;
    this.count(frame.tick);
    for (const event of events) this.cue(event, frame, listener);

    const now = this.desk.context.currentTime;
    if (now - this.updatedS < TURN_S) return;
    this.updatedS = now;
    this.ownTurn = !this.ownTurn;
    if (this.ownTurn) this.saddle.play(cast.entrants[listener].bike, rider, ear);
    else this.neighbours.play(cast, frame, listener, ear);
  }

  hush(): void {
    this.saddle.hush();
    this.neighbours.hush();
    this.counted = -1;
  }

  private count(tick: number): void {
    const second = Math.floor(tick / TICKS_PER_SECOND);
    if (tick >= GO_TICK || second <= this.counted) return;
    this.counted = second;
    this.desk.hit('count', COUNT_LEVEL);
  }

  private cue(event: RaceEvent, frame: Frame, listener: number): void {
    const cue = cueOf(event);
    if (!cue) return;
    const [clip, level] = cue;
    if (event.kind === 'go') {
      this.desk.hit(clip, level);
      return;
    }
    // What involves the listener is at full level, on the side of whoever else was in it.
    const own = event.actor === listener || event.target === listener;
    const other = event.actor === listener ? event.target : event.actor;
    const body = other === NOBODY ? undefined : frame.riders[other]?.body;
    const bearing = body ? bearingOf(this.ear, body, this.ear.speed, HIT_CARRY_M) : ON_BOARD;
    const heard = level * lerp(GENTLEST_SHARE, 1, event.force) * (own ? 1 : bearing.level);
    if (heard > QUIETEST_HIT) this.desk.hit(clip, heard, bearing.pan / 2, 1 + PITCH_SPREAD * (Math.random() - 0.5));
  }
}
