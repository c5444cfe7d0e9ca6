// Teaches the controls during the race, one at a time, and remembers what each device has been taught.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GO_TICK } from '../../sim/clock.ts';
import { ACTION_NAMES } from '../controls/bindings.ts';
import { PAD_LABELS } from '../controls/gamepad.ts';
import type { Hands } from '../controls/hands.ts';
import { useEachFrame } from '../race/moment.ts';
import type { Action } from '../save/preferences.ts';
import { $settings, changeSettings } from '../save/settings.ts';
import { LESSONS, type Lesson, type Way } from './lessons.ts';

/** A lesson stays long enough to be read, and leaves even if ignored. Only the throttle's waits for ever. */
const SHORTEST_S = 1.8;
const LONGEST_S = 6;

export function Coach({ hands, way, autoThrottle }: { hands: Hands; way: Way; autoThrottle: boolean }): VNode {
  const { keys, taught } = useStore($settings);
  const [lesson, setLesson] = useState<Lesson | undefined>(undefined);
  const progress = useRef({ shownS: 0, learned: false });
  const left = LESSONS.filter(
    ({ name }) => !taught.includes(`${way} ${name}`) && !(name === 'throttle' && autoThrottle),
  );
  const current = lesson && left.includes(lesson) ? lesson : undefined;

  useEachFrame(({ frame, rider, elapsedS }): void => {
    if (!current) {
      const { body, status } = frame.riders[rider];
      const next =
        body.condition === 'riding' && status.outcome === 'racing' && left.find(({ due }) => due(frame, rider));
      if (!next) return;
      progress.current = { shownS: 0, learned: false };
      setLesson(next);
      return;
    }
    const shown = progress.current;
    shown.shownS += elapsedS;
    shown.learned ||= current.learned(hands.controls);
    const ignored = shown.shownS > LONGEST_S && current.name !== 'throttle';
    if (frame.tick > GO_TICK && (ignored || (shown.learned && shown.shownS > SHORTEST_S))) {
      changeSettings({ taught: [...taught, `${way} ${current.name}`] });
    }
  });

  function key(action: Action): string {
    return `[${way === 'keys' ? keys[action].label : way === 'pad' ? PAD_LABELS[action] : ACTION_NAMES[action]}]`;
  }
  const parts = current?.words(way, key).split(/\[(.+?)\]/) ?? [];
  return (
    <p class="lesson" role="status" data-lesson={current?.name}>
      {parts.map((part, index) => (index % 2 ? <kbd key={part}>{part}</kbd> : part))}
    </p>
  );
}
