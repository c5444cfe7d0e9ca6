// A frame as a flat list of numbers. One table of fields drives making, packing, unpacking and blending,
// and the type checker fails if a field of a view is missing from it.

import { ATTACKS } from '../../sim/events.ts';
import { type CarView, CONDITIONS, type Frame, OUTCOMES, type RiderView, type WalkerView } from '../../sim/frame.ts';

export interface Field {
  /** How a value between two frames is found: in proportion, in proportion unless it restarted, or not at all. */
  blend: 'smooth' | 'timer' | 'stepped';
  /** The smallest change worth keeping in a recording. */
  grain: number;
  /** For a field that is not a number: its values, packed as their index. */
  choices?: readonly unknown[];
}

type Fields<View> = Record<keyof View, Field>;

const smooth = (grain: number): Field => ({ blend: 'smooth', grain });
const choice = (...choices: unknown[]): Field => ({ blend: 'stepped', grain: 1, choices });
const TIMER: Field = { blend: 'timer', grain: 1 / 60 };
const WHOLE: Field = { blend: 'stepped', grain: 1 };
const FLAG = choice(false, true);
const METRES = smooth(0.02);
const SHARE = smooth(0.05);
const PLACE = { along: METRES, across: METRES, height: METRES };

const RIDER: { [Part in keyof RiderView]: Fields<RiderView[Part]> } = {
  body: {
    ...PLACE,
    condition: choice(...CONDITIONS),
    seconds: TIMER,
    thrown: FLAG,
    recoil: smooth(0.1),
    stamina: smooth(2),
    cheering: FLAG,
  },
  bike: {
    ...PLACE,
    speed: smooth(0.4),
    sideways: smooth(0.6),
    steer: smooth(1 / 6),
    lean: SHARE,
    tilt: smooth(0.1),
    slide: SHARE,
    throttle: FLAG,
    brake: FLAG,
    revs: smooth(0.0125),
    gear: WHOLE,
    nitro: FLAG,
    nitroCharges: WHOLE,
    health: WHOLE,
    surface: choice('asphalt', 'shoulder', 'grass', 'oil', 'mud', 'ice'),
    scrape: WHOLE,
    fallen: WHOLE,
  },
  attack: { kind: choice('none', ...ATTACKS), side: WHOLE, seconds: TIMER, weapon: choice('none', 'club', 'chain') },
  status: { place: WHOLE, outcome: choice(...OUTCOMES), foe: WHOLE, foeHostile: FLAG, siren: FLAG },
};
const CAR: Fields<CarView> = { along: METRES, across: METRES, speed: smooth(0.5) };
const WALKER: Fields<WalkerView> = {
  ...PLACE,
  pose: choice('away', 'walking', 'waving', 'flag-down', 'flying', 'lying'),
  facing: WHOLE,
};

/** Where one packed number lives in the frame. */
export interface Slot {
  /** As `bike.lean`: the same for that field of every rider. */
  name: string;
  view: Record<string, unknown>;
  key: string;
  field: Field;
}

/** A frame, with its numbers listed in packing order. */
export interface SlottedFrame {
  frame: Frame;
  slots: Slot[];
}

/** A Cast, of which only the numbers matter. */
interface Headcount {
  entrants: readonly unknown[];
  cars: readonly unknown[];
  course: { walkers: readonly unknown[]; cones: readonly unknown[] };
}

export function createFrame(cast: Headcount): SlottedFrame {
  const slots: Slot[] = [];
  function make<View>(part: string, fields: Fields<View>): View {
    const entries = Object.entries<Field>(fields);
    const view = Object.fromEntries(entries.map(([key, field]) => [key, field.choices ? field.choices[0] : 0]));
    for (const [key, field] of entries) slots.push({ name: `${part}.${key}`, view, key, field });
    return view as View;
  }
  const frame = Object.assign(make<{ tick: number }>('frame', { tick: smooth(1) }), {
    riders: cast.entrants.map(() => ({
      body: make('body', RIDER.body),
      bike: make('bike', RIDER.bike),
      attack: make('attack', RIDER.attack),
      status: make('status', RIDER.status),
    })),
    cars: cast.cars.map(() => make('car', CAR)),
    walkers: cast.course.walkers.map(() => make('walker', WALKER)),
    cones: cast.course.cones.map(() => make<{ flat: boolean }>('cone', { flat: FLAG })),
  });
  return { frame, slots };
}

export function packFrame({ slots }: SlottedFrame, packed: Float64Array): void {
  for (let index = 0; index < slots.length; index++) {
    const { view, key, field } = slots[index];
    packed[index] = field.choices ? field.choices.indexOf(view[key]) : (view[key] as number);
  }
}

/** Unpacks into its frame the moment that lies `share` of the way from one packed frame to the next. */
export type Blender = (from: Float64Array, to: Float64Array, share: number) => void;

/** Most numbers stay as they were, so it writes only those that changed. Nothing else may write to the frame. */
export function createBlender({ slots }: SlottedFrame): Blender {
  const shown = new Float64Array(slots.length).fill(Number.NaN);
  return (from, to, share): void => {
    for (let index = 0; index < shown.length; index++) {
      const change = to[index] - from[index];
      if (change === 0 && to[index] === shown[index]) continue;
      const { view, key, field } = slots[index];
      const blends = field.blend === 'smooth' || (field.blend === 'timer' && change >= 0);
      shown[index] = blends ? from[index] + change * share : to[index];
      view[key] = field.choices ? field.choices[shown[index]] : shown[index];
    }
  };
}
