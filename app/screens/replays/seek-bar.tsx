// A replay's seek bar and clock, with a mark for each knock-off. The followed rider's own stand taller.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Footage } from '../../../online/protocol/replay/footage.ts';
import { raceSeconds, ticks } from '../../../sim/clock.ts';
import type { RaceEvent } from '../../../sim/events.ts';
import { mark, useEachFrame, write } from '../../race/moment.ts';
import { clock } from '../kit/wording.ts';

/** One press of an arrow key. */
const STEP_TICKS = ticks(0.5);

interface SeekBarProps {
  footage: Footage;
  /** The picture can trail it for a moment after a seek. */
  playhead: { tick: number };
  knockOffs: readonly RaceEvent[];
  rider: number;
  onSeek(tick: number): void;
}

export function SeekBar({ footage: { firstTick, lastTick }, playhead, knockOffs, rider, onSeek }: SeekBarProps): VNode {
  const slider = useRef<HTMLInputElement>(null);
  const time = useRef<HTMLElement>(null);
  const [min, max] = [Math.floor(firstTick / STEP_TICKS), Math.ceil(lastTick / STEP_TICKS)];
  useEachFrame((): void => {
    const { tick } = playhead;
    const step = tick < lastTick ? Math.round(tick / STEP_TICKS) : max;
    if (slider.current && slider.current.valueAsNumber !== step) slider.current.valueAsNumber = step;
    mark(slider.current, 'aria-valuetext', clock(raceSeconds(tick)));
    write(time.current, clock(raceSeconds(tick)));
  });
  return (
    <div class="seek-bar">
      <div class="seek-road">
        <div class="seek-marks">
          {knockOffs.map(({ tick, actor, target }) => (
            <i
              key={`${tick} ${target}`}
              class={actor === rider ? 'dealt' : target === rider ? 'taken' : ''}
              style={{ left: `${(100 * (tick / STEP_TICKS - min)) / (max - min)}%` }}
            />
          ))}
        </div>
        <input
          ref={slider}
          class="slider"
          type="range"
          aria-label="Seek"
          {...{ min, max }}
          defaultValue={min}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber * STEP_TICKS)}
        />
      </div>
      <p>
        <b ref={time} /> / {clock(raceSeconds(lastTick))}
      </p>
    </div>
  );
}
