// What a new rider is taught, each when it is first of use, in words for the device in hand. A key is in [brackets].

import { BRAKE, type Controls, FOOT, HAND, lockOf, NITRO, THROTTLE } from '../../sim/controls.ts';
import type { Frame } from '../../sim/frame.ts';
import type { Action } from '../save/preferences.ts';

export type Way = 'keys' | 'pad' | 'touch' | 'tilt';

export interface Lesson {
  name: string;
  /** `key` gives an action's key or button. */
  words(way: Way, key: (action: Action) => string): string;
  due(frame: Frame, rider: number): boolean;
  learned(controls: Controls): boolean;
}

const FAST_MPS = 45;
const CLOSE_M = 4;
/** Of stamina or the bike's condition, out of 100. */
const WORRYING = 70;

function closeFoe({ riders }: Frame, rider: number): Frame['riders'][number] | undefined {
  const foe = riders[riders[rider].status.foe];
  const { bike } = riders[rider];
  return foe && bike.speed > 0 && Math.abs(foe.bike.along - bike.along) < CLOSE_M ? foe : undefined;
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'throttle',
    words: (way, key) => (way === 'touch' ? 'Push the stick up and hold it' : `Hold ${key('throttle')} to ride`),
    due: () => true,
    learned: (controls) => (controls & THROTTLE) !== 0,
  },
  {
    name: 'steer',
    words(way, key): string {
      if (way === 'keys') return `${key('left')} ${key('right')} or the arrows steer`;
      if (way === 'tilt') return 'Lean the phone left and right to steer';
      return way === 'pad' ? 'The left stick steers' : 'Slide the stick sideways to steer';
    },
    due: () => true,
    learned: (controls) => Math.abs(lockOf(controls)) > 0.25,
  },
  {
    name: 'hand',
    words: (_, key) => `${key('hand')} hits whoever is beside you`,
    due: (frame, rider) => closeFoe(frame, rider) !== undefined,
    learned: (controls) => (controls & HAND) !== 0,
  },
  {
    name: 'foot',
    words: (_, key) => `${key('foot')} boots them across the road`,
    due: (frame, rider) => closeFoe(frame, rider) !== undefined,
    learned: (controls) => (controls & FOOT) !== 0,
  },
  {
    name: 'brake',
    words: (way, key) => `${way === 'touch' ? 'Pull the stick down' : `Hold ${key('brake')}`} for bends with chevrons`,
    due: ({ riders }, rider) => riders[rider].bike.speed > FAST_MPS,
    learned: (controls) => (controls & BRAKE) !== 0,
  },
  {
    name: 'snatch',
    words: (_, key) => `${key('hand')} just as their weapon falls to snatch it`,
    due: (frame, rider) =>
      frame.riders[rider].attack.weapon === 'none' && (closeFoe(frame, rider)?.attack.weapon ?? 'none') !== 'none',
    learned: () => false,
  },
  {
    name: 'stamina',
    words: () => 'The wedge by your name is stamina. Steer clear to get it back',
    due: ({ riders }, rider) => riders[rider].body.stamina < WORRYING,
    learned: () => false,
  },
  {
    name: 'damage',
    words: () => 'The bar between the dials is your bike. At empty, it is wrecked',
    due: ({ riders }, rider) => riders[rider].bike.health < WORRYING,
    learned: () => false,
  },
  {
    name: 'nitro',
    words: (_, key) => `${key('nitro')} for a burst of speed`,
    due: ({ riders }, rider) => riders[rider].bike.nitroCharges > 0 && riders[rider].bike.speed > FAST_MPS / 2,
    learned: (controls) => (controls & NITRO) !== 0,
  },
];
