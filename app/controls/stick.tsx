// The steering stick, which comes to wherever the thumb lands (R15).

import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mark } from '../race/moment.ts';
import { ThumbStick } from './analogue.ts';
import type { Hands } from './hands.ts';

export type Finger = TargetedPointerEvent<HTMLElement>;

/** The stick's reach, as a share of its ring's width. */
const REACH = 0.42;

export function Stick({ hands, autoThrottle }: { hands: Hands; autoThrottle: boolean }): VNode {
  const ring = useRef<HTMLDivElement>(null);
  const thumb = useRef<{ id: number; stick: ThumbStick } | null>(null);

  function show(): void {
    const stick = thumb.current?.stick;
    hands.steer('stick', stick?.lock ?? 0);
    hands.grip('stick', stick?.pedal ?? null);
    const element = ring.current;
    if (!element) return;
    mark(element, 'data-pedal', stick ? (stick.pedal ?? 'coast') : 'idle');
    element.style.setProperty('--x', `${stick?.x ?? 0}`);
    element.style.setProperty('--y', `${stick?.y ?? 0}`);
  }
  function move({ pointerId, clientX, clientY }: Finger): void {
    if (thumb.current?.id !== pointerId) return;
    thumb.current.stick.moveTo(clientX, clientY);
    show();
    follow(thumb.current.stick);
  }
  /** The ring goes with the thumb, but is drawn no further than its own corner, clear of the dash and the road. */
  function follow({ centreX, centreY }: ThumbStick): void {
    ring.current?.style.setProperty('--thumb-x', `${centreX}px`);
    ring.current?.style.setProperty('--thumb-y', `${centreY}px`);
  }
  function down(event: Finger): void {
    const reachPx = (ring.current?.offsetWidth ?? 0) * REACH;
    thumb.current = { id: event.pointerId, stick: new ThumbStick(event.clientX, event.clientY, reachPx) };
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  }
  function letGo(): void {
    thumb.current = null;
    show();
  }
  const up = ({ pointerId }: Finger): void => void (thumb.current?.id === pointerId && letGo());
  useLayoutEffect(() => {
    // After a rotation the thumb is somewhere else, and would be read as full lock.
    const portrait = matchMedia('(orientation: portrait)');
    portrait.addEventListener('change', letGo);
    return (): void => {
      portrait.removeEventListener('change', letGo);
      letGo();
    };
  }, []);

  return (
    <div class="stick-zone" onPointerDown={down} onPointerMove={move} onPointerUp={up} onPointerCancel={up}>
      <div ref={ring} class="stick" data-pedal="idle" role="img" aria-label="Steering stick">
        <span>{autoThrottle ? '' : 'Go'}</span>
        <span>Brake</span>
        <i />
      </div>
    </div>
  );
}
