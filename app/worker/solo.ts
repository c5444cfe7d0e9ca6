// The offline mode: the worker steps the whole race by its own clock.

import { createFrame, type SlottedFrame } from '../../online/protocol/frames.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../../sim/clock.ts';
import { type Controls, LEAVE } from '../../sim/controls.ts';
import type { RaceEvent } from '../../sim/events.ts';
import { createRace, type Race } from '../../sim/race.ts';
import type { Setup } from '../../sim/setup.ts';
import { hashWorld } from '../../sim/snapshot.ts';
import { isOver, standings } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { writeFrame } from '../../sim/view.ts';
import { createWorld, type World } from '../../sim/world.ts';
import { nowMs, post, postFrame, takeControls } from './outlet.ts';

/** After a longer stall than this the race slips, rather than running on unseen. */
const CATCH_UP_MS = 250;

export class SoloRace {
  private readonly race: Race;
  private readonly world: World;
  private readonly slotted: SlottedFrame;
  private readonly inputs: Uint16Array;
  private events: RaceEvent[] = [];
  /** When the world's latest tick is due on screen. */
  private dueMs = nowMs();
  private timer: number | undefined;

  constructor(
    private readonly number: number,
    setup: Setup,
    ridden: Uint16Array = new Uint16Array(),
  ) {
    this.race = createRace(setup);
    this.world = createWorld(this.race);
    this.slotted = createFrame(this.race);
    this.inputs = new Uint16Array(this.race.closingTick);
    while (this.world.tick < ridden.length && !isOver(this.world)) this.tick(ridden[this.world.tick]);
    this.events = [];
    this.show();
  }

  resume(): void {
    if (this.timer !== undefined) return;
    // A press made in a menu is not a punch.
    takeControls();
    this.dueMs = nowMs();
    this.run();
  }

  pause(): void {
    this.stop();
    this.postProgress();
  }

  quit(): void {
    this.stop();
    while (!isOver(this.world)) this.tick(LEAVE);
    this.postResult();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private tick(controls: Controls): void {
    this.inputs[this.world.tick] = controls;
    step(this.race, this.world, [controls], this.events);
  }

  /** Keeps one tick ahead of the display, so that the page always has a frame to blend toward. */
  private run(): void {
    const [rider] = this.world.riders;
    const now = nowMs();
    const { outcome } = rider;
    const second = Math.floor(this.world.tick / TICKS_PER_SECOND);
    this.dueMs = Math.max(this.dueMs, now - CATCH_UP_MS);
    while (this.dueMs <= now && !isOver(this.world)) {
      this.tick(takeControls());
      this.dueMs += TICK_MS;
      if (this.dueMs > now || isOver(this.world)) this.show();
    }
    if (isOver(this.world)) {
      this.stop();
      this.postResult();
      return;
    }
    if (rider.outcome !== outcome || Math.floor(this.world.tick / TICKS_PER_SECOND) > second) this.postProgress();
    this.timer = setTimeout(() => this.run(), Math.ceil(this.dueMs - nowMs()));
  }

  private show(): void {
    writeFrame(this.race, this.world, this.slotted.frame);
    postFrame(this.number, this.slotted, this.dueMs, this.events);
    this.events = [];
  }

  private postProgress(): void {
    const { race, world } = this;
    const settled = world.riders[0].outcome === 'racing' ? undefined : standings(race, world);
    post({ type: 'progress', race: this.number, inputs: this.inputs.slice(0, world.tick), standings: settled });
  }

  private postResult(): void {
    const { race, world } = this;
    const inputs = this.inputs.slice(0, world.tick);
    post({ type: 'over', race: this.number, inputs, standings: standings(race, world), hash: hashWorld(world) });
  }
}
