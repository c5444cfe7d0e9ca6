// Before the first race on a touch screen: tilt, or thumbs? The tap that answers is the one that asks for the sensor.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { $device } from '../../controls/device.ts';
import { chooseSteering } from '../../controls/tilt.ts';
import { $settings } from '../../save/settings.ts';

const PHONE = 'M24 20h52a5 5 0 0 1 5 5v24a5 5 0 0 1-5 5H24a5 5 0 0 1-5-5V25a5 5 0 0 1 5-5z';
const WAYS = [
  {
    steering: 'tilt',
    name: 'Tilt',
    line: 'Lean the phone like handlebars. The throttle looks after itself.',
    drawing: 'M46 27l-8 20M54 27l8 20M30 11q20-11 40 0m-7-8 7 8-10 2M37 3l-7 8 10 2',
  },
  {
    steering: 'touch',
    name: 'Touch',
    line: 'One thumb steers and works the throttle. The other fights.',
    drawing: 'M34 31a8 8 0 1 0 .01 0M34 38v2M71 31a3 3 0 1 0 .01 0M63 41a3 3 0 1 0 .01 0',
  },
] as const;

export function useUndecided(): boolean {
  const touching = useStore($device) === 'touch';
  return useStore($settings).steering === 'ask' && touching;
}

export function SteeringOffer(): VNode {
  return (
    <main class="race-veil steering-offer" data-menu>
      <h1 class="title">How will you steer?</h1>
      <div>
        {WAYS.map(({ steering, name, line, drawing }) => (
          <button
            key={name}
            type="button"
            class={`card pinned by-${steering}`}
            onClick={() => chooseSteering(steering)}
          >
            <svg class="icon" viewBox="10 0 80 60" aria-hidden="true">
              <path d={PHONE + drawing} />
            </svg>
            <b>{name}</b>
            {line}
          </button>
        ))}
      </div>
      <p>You can change this in Settings.</p>
    </main>
  );
}
