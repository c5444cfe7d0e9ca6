// All that moves and is not a rider: cars, people on foot, cones, dust, sparks and skids, in eight draw calls.

import {
  type BufferGeometry,
  DoubleSide,
  Group,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import type { Cast } from '../../../sim/cast.ts';
import { TICK_S } from '../../../sim/clock.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { Program } from '../land/shaders.ts';
import { LIGHT } from '../light.ts';
import type { Shot } from '../shot.ts';
import type { Track } from '../track.ts';
import { Batch, type Vantage } from './batch.ts';
import { carModel } from './car-models.ts';
import { coneModel, flaggerModel, walkerModel } from './figures.ts';
import { drawGlints } from './glints.ts';
import { SEE_THROUGH, SOLID, SPECK, STAIN } from './shaders.ts';
import { MOST_SPECKS, Specks } from './specks.ts';
import { MOST_SKIDS, Skids } from './stains.ts';
import { Traffic } from './traffic.ts';
import { Wakes } from './wakes.ts';
import { Walkers } from './walkers.ts';

/** The most of each in view. */
const MOST = { cars: 32, walkers: 24, cones: 12, shadows: 100, glints: 12 };
/** A longer gap between frames is a jump in a replay, which clears the air. */
const LONGEST_STEP_S = 0.5;

export class Props {
  readonly group = new Group();
  private readonly batches: Batch[] = [];
  private readonly specks = new Specks();
  private readonly skids = new Skids();
  private readonly wakes = new Wakes(this.specks, this.skids);
  private readonly stains: Batch;
  private readonly air: Batch;
  private readonly traffic: Traffic;
  private readonly walkers: Walkers;
  private vantage: Vantage | null = null;
  private tick = Number.NaN;

  /** `grain` is the land's texture of that name, which frays the dust. */
  constructor(grain: { value: Texture | null }) {
    const material = (program: Program, look?: ShaderMaterialParameters): ShaderMaterial =>
      new ShaderMaterial({
        ...program,
        ...look,
        side: DoubleSide,
        forceSinglePass: true,
        uniforms: { ...LIGHT, uGrain: grain },
      });
    const solid = material(SOLID);
    const card = new PlaneGeometry(2, 2);
    this.stains = this.batch(card, material(STAIN, SEE_THROUGH), MOST.shadows + MOST_SKIDS, -1);
    this.air = this.batch(card, material(SPECK, SEE_THROUGH), MOST_SPECKS + MOST.glints, 100);
    this.traffic = new Traffic(
      {
        sedan: this.batch(carModel('sedan'), solid, MOST.cars),
        taxi: this.batch(carModel('taxi'), solid, MOST.cars),
        pickup: this.batch(carModel('pickup'), solid, MOST.cars),
      },
      this.stains,
    );
    this.walkers = new Walkers(
      {
        walker: this.batch(walkerModel(), solid, MOST.walkers),
        flagger: this.batch(flaggerModel(), solid, 1),
        cone: this.batch(coneModel(), solid, MOST.cones),
      },
      this.stains,
    );
  }

  load(cast: Cast, track: Track): void {
    this.vantage = { track, eye: this.group.position, along: 0 };
    this.tick = Number.NaN;
    this.traffic.load(cast.cars);
    this.walkers.load(cast.course);
    this.wakes.load(cast);
  }

  /** Everything moves by the race's own clock, so that it holds in a pause and slows with a replay. */
  update(frame: Frame, shot: Shot, events: readonly RaceEvent[], camera: PerspectiveCamera): void {
    const { vantage, specks, wakes, batches } = this;
    if (!vantage) return;
    const { body, bike } = frame.riders[shot.rider];
    vantage.along = body.along;
    vantage.eye.copy(camera.position);
    const stepS = (frame.tick - this.tick) * TICK_S;
    const jumped = !(Math.abs(stepS) < LONGEST_STEP_S);
    const seconds = jumped ? 0 : Math.max(0, stepS);
    this.tick = frame.tick;
    if (jumped) {
      specks.clear();
      this.skids.clear(frame.riders.length);
    }
    specks.fly(seconds);
    wakes.trail(frame, vantage, seconds);
    for (let index = 0; index < events.length; index++) wakes.burst(events[index], frame, vantage);
    this.traffic.draw(frame.cars, vantage, seconds);
    this.walkers.draw(frame, vantage, jumped ? LONGEST_STEP_S : seconds);
    this.skids.draw(this.stains, vantage);
    specks.draw(this.air, vantage, shot.camera === 'chase' && body.condition === 'riding' ? bike.speed : 0);
    drawGlints(this.air, vantage, frame.tick * TICK_S);
    for (let index = 0; index < batches.length; index++) batches[index].show();
  }

  private batch(model: BufferGeometry, material: ShaderMaterial, most: number, renderOrder?: number): Batch {
    const batch = new Batch(model, material, most, renderOrder);
    this.batches.push(batch);
    this.group.add(batch.mesh);
    return batch;
  }
}
