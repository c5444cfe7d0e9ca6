// Gives the frame for any tick of some footage. Nothing is stepped, so a seek costs the same as the next frame.

import type { Frame } from '../../../sim/frame.ts';
import type { Slot, SlottedFrame } from '../frames.ts';
import { BODY_PLACE, type Channel, type Footage, type Track, valueAt } from './footage.ts';

/** Overwrites and returns the one frame. */
export type Projector = (tick: number) => Frame;

/** A field that the footage lacks keeps its default, as does a choice that the game no longer has. */
export function createProjector({ frame, slots }: SlottedFrame, footage: Footage): Projector {
  const bound: { slot: Slot; channel: Channel; track: Track; choices?: unknown[] }[] = [];
  for (const channel of footage.channels) {
    for (const [index, slot] of slots.filter(({ name }) => name === channel.name).entries()) {
      const known = slot.field.choices;
      const choices = known && (channel.choices ?? []).map((choice) => (known.includes(choice) ? choice : known[0]));
      if (channel.tracks[index]) bound.push({ slot, channel, track: channel.tracks[index], choices });
    }
  }
  return (tick: number): Frame => {
    frame.tick = tick;
    for (const { slot, channel, track, choices } of bound) {
      const value = valueAt(track, channel.blend, tick);
      slot.view[slot.key] = choices ? (choices[value] ?? slot.field.choices?.[0]) : value * channel.grain;
    }
    for (const { body, bike } of frame.riders) {
      if (body.condition === 'riding') for (const key of BODY_PLACE) body[key] = bike[key];
    }
    return frame;
  };
}
