// Controls for two thumbs (R15): a stick that comes to the left one, or pedals under tilt, and buttons for the right.

import './touch.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GO_TICK, ticks } from '../../sim/clock.ts';
import { lockOf } from '../../sim/controls.ts';
import { mark, useEachFrame } from '../race/moment.ts';
import type { Action } from '../save/preferences.ts';
import { ACTION_NAMES } from './bindings.ts';
import type { Hands } from './hands.ts';
import { type Finger, Stick } from './stick.tsx';

/** Getting off is offered under 20 km/h (M3). */
const GET_OFF_MPS = 20 / 3.6;
/** Until then every bike is slow, and the button would only flash by. */
const UNDER_WAY_TICK = GO_TICK + ticks(3);
const GLYPHS: Partial<Record<Action, string>> = {
  hand: 'M6 9V7a2 2 0 0 1 3.5-1 2 2 0 0 1 3.5-.5 2 2 0 0 1 3.5.5A2 2 0 0 1 20 7.5V14l-3 4v3H8v-3l-4-5v-2a2 2 0 0 1 2-2h5a2 2 0 0 1 0 4H9M9.5 6v3M13 5.5V9M16.5 6v4',
  foot: 'M5 3h8v8l3 3 4 1a2 2 0 0 1 1 2v3H4v-6l1-3zM4 17h17M10 7h3M10 10h3',
  brake: 'M12 6a6 6 0 1 0 .01 0M4.5 6a10 10 0 0 0 0 12M19.5 6a10 10 0 0 1 0 12M12 9v3M12 15v.01',
  throttle: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  nitro: 'M13 2L5 14h6l-1 8 9-13h-6z',
};

function ThumbButton({ hands, action }: { hands: Hands; action: Action }): VNode {
  const holder = `thumb ${action}`;
  function hold(down: boolean): (event: Finger) => void {
    return ({ currentTarget, pointerId }): void => {
      if (down) currentTarget.setPointerCapture(pointerId);
      currentTarget.toggleAttribute('data-down', down);
      hands.grip(holder, down ? action : null);
    };
  }
  useLayoutEffect(() => () => hands.grip(holder, null), [hands, holder]);
  const lift = hold(false);
  return (
    <button
      type="button"
      class={`thumb ${action}`}
      tabIndex={-1}
      onPointerDown={hold(true)}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {GLYPHS[action] && (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={GLYPHS[action]} />
        </svg>
      )}
      {ACTION_NAMES[action]}
    </button>
  );
}

interface TouchControlsProps {
  hands: Hands;
  tilting: boolean;
  autoThrottle: boolean;
}

export function TouchControls({ hands, tilting, autoThrottle }: TouchControlsProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const bubble = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Only a cancelled touch keeps iOS from its magnifier and double-tap zoom.
    const cancel = (event: Event): void => event.preventDefault();
    for (const gesture of ['touchstart', 'contextmenu']) {
      root.current?.addEventListener(gesture, cancel, { passive: false });
    }
  }, []);
  useEachFrame(({ frame, rider }): void => {
    const { bike, body } = frame.riders[rider];
    const slow = body.condition === 'riding' && bike.speed < GET_OFF_MPS && frame.tick > UNDER_WAY_TICK;
    mark(root.current, 'data-get-off', `${slow || hands.holds('getOff')}`);
    mark(root.current, 'data-nitro', `${bike.nitroCharges > 0 || hands.holds('nitro')}`);
    bubble.current?.style.setProperty('translate', `${lockOf(hands.controls) * 300}%`);
  });
  const button = (action: Action): VNode => <ThumbButton hands={hands} action={action} />;
  return (
    <div ref={root} class="touch">
      {tilting ? (
        <div class="pedals">
          {button('brake')}
          {!autoThrottle && button('throttle')}
          <div class="spirit-level">
            <i ref={bubble} />
          </div>
        </div>
      ) : (
        <Stick hands={hands} autoThrottle={autoThrottle} />
      )}
      <div class="fists">
        {button('hand')}
        {button('foot')}
        {button('nitro')}
        {button('getOff')}
      </div>
    </div>
  );
}
