// A replay (X1): footage, with the cast that it shows. The road is in it too, down to each tree, so that it is
// still the road that was ridden after the game's own has been changed.

import * as v from 'valibot';
import type { BikeShape, CarModel, Cast, Entrant } from '../../../sim/cast.ts';
import { EVENT_KINDS, NOBODY } from '../../../sim/events.ts';
import { shapeOf } from '../../../sim/road/build.ts';
import type * as Road from '../../../sim/road/course.ts';
import { STEP_M } from '../../../sim/road/course.ts';
import { MAX_SEED } from '../../../sim/setup.ts';
import type { Bytes } from '../squeeze.ts';
import type { Channel, Footage } from './footage.ts';
import { Label, list, MOST_RIDERS, stage, text, whole } from './label.ts';
import { readReel, writeReel } from './reel.ts';

const MOST_THINGS = 2000;
const MOST_STEPS = 20_000;
const LONGEST_M = MOST_STEPS * STEP_M;

const figure = v.pipe(v.number(), v.minValue(-LONGEST_M), v.maxValue(LONGEST_M));
const side = v.picklist([-1, 1]);
const colour = whole(0xffffff);
const place = { along: figure, across: figure };
/** A name for something that the scene draws. */
const word = <Word extends string>() => v.custom<Word>((value) => typeof value === 'string' && /^[a-z-]+$/.test(value));
const things = <Entries extends v.ObjectEntries>(entries: Entries, most = MOST_THINGS) => list(v.object(entries), most);
const bySteps = (item: v.GenericSchema<number>) => v.pipe(list(item, MOST_STEPS), v.minLength(2));

const Course = v.object({
  ...stage,
  length: figure,
  turns: bySteps(whole(127, -128)),
  slopes: bySteps(whole(127, -128)),
  leftWall: bySteps(figure),
  rightWall: bySteps(figure),
  zones: v.pipe(
    things({
      from: figure,
      to: figure,
      country: word<Road.Country>(),
      left: word<Road.Wall>(),
      right: word<Road.Wall>(),
    }),
    v.minLength(1),
  ),
  tightBends: things({ name: text, from: figure, to: figure, radius: figure, side }),
  landmarks: things({ kind: word<Road.Landmark['kind']>(), along: figure, side }),
  obstacles: things({ kind: word<Road.Obstacle['kind']>(), ...place, radius: figure }, MOST_STEPS),
  patches: things({ kind: word<Road.Patch['kind']>(), ...place }),
  cones: things(place),
  sideRoads: things({ along: figure, carSide: v.picklist([-1, 0, 1]) }),
  walkers: things({ kind: word<Road.Walker['kind']>(), ...place, toAlong: figure, toAcross: figure, phase: figure }),
  roadblock: v.nullable(figure),
});

/** Parsing a Race with this also drops all that only the rules need. */
const About = v.object({
  label: Label,
  setup: v.object({
    ...stage,
    seed: whole(MAX_SEED),
    people: things({ name: text, leathers: whole(MOST_RIDERS) }, MOST_RIDERS),
    npcs: whole(MOST_RIDERS),
    traffic: v.boolean(),
    length: v.optional(figure),
  }),
  course: Course,
  entrants: things(
    {
      kind: word<Entrant['kind']>(),
      name: text,
      leathers: v.object({ name: text, suit: colour, yoke: colour, helmet: colour }),
      bike: v.object({ name: text, shape: word<BikeShape>(), variant: whole(MOST_RIDERS), topMps: figure }),
    },
    MOST_RIDERS,
  ),
  cars: things({ kind: word<CarModel['kind']>(), crossing: v.boolean(), direction: side }),
});

export interface Replay {
  label: Label;
  cast: Cast;
  footage: Footage;
}

export function writeReplay({ label, cast, footage }: Replay): Promise<Bytes> {
  const { turns, slopes, leftWall, rightWall } = cast.course;
  const steps = { turns: [...turns], slopes: [...slopes], leftWall: [...leftWall], rightWall: [...rightWall] };
  return writeReel(v.parse(About, { ...cast, label, course: { ...cast.course, ...steps } }), footage);
}

function courseOf(kept: v.InferOutput<typeof Course>): Road.Course {
  const { turns, slopes, leftWall, rightWall, length } = kept;
  const agree = [slopes, leftWall, rightWall].every((steps) => steps.length === turns.length);
  if (!agree || length <= 0 || length > turns.length * STEP_M) throw new RangeError('The road is incomplete.');
  const walls = { leftWall: Float64Array.from(leftWall), rightWall: Float64Array.from(rightWall) };
  return { ...kept, ...shapeOf(kept), ...walls, crests: [], littered: new Uint8Array(turns.length) };
}

/** Rejects with a ReplayError. */
export function readReplay(bytes: Bytes): Promise<Replay> {
  return readReel(bytes, (about, footage): Replay => {
    const { label, course, ...cast } = v.parse(About, about, { abortEarly: true });
    const foes = footage.channels.find(({ name }) => name === 'status.foe')?.tracks.flatMap(({ values }) => values);
    const named = [label.rider, ...(foes ?? []), ...footage.events.flatMap(({ actor, target }) => [actor, target])];
    if (named.some((rider) => rider < NOBODY || rider >= cast.entrants.length)) throw new RangeError('No such rider.');
    const isWild = ({ grain, tracks }: Channel): boolean =>
      tracks.some(({ values }) => values.some((value) => Math.abs(value * grain) > LONGEST_M));
    if (footage.channels.some(isWild)) throw new RangeError('Off the map.');
    const events = footage.events.filter(({ kind }) => EVENT_KINDS.includes(kind));
    return { label, cast: { ...cast, course: courseOf(course) }, footage: { ...footage, events } };
  });
}
