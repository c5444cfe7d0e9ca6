// The start: three large figures over a dimmed picture, which lifts at GO (V16).

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { raceSeconds } from '../../sim/clock.ts';
import { clamp } from '../../sim/maths.ts';
import { mark, useEachFrame, write } from '../race/moment.ts';

const DIMMING = 0.4;
const LIFT_S = 0.4;
const GO_SHOWN_S = 0.7;

export function countAt(tick: number): { figure: string; dimming: number } {
  const seconds = raceSeconds(tick);
  const figure = seconds < 0 ? `${Math.ceil(-seconds)}` : seconds < GO_SHOWN_S ? 'GO!' : '';
  return { figure, dimming: DIMMING * clamp(1 - seconds / LIFT_S, 0, 1) };
}

export function Count(): VNode {
  const shade = useRef<HTMLDivElement>(null);
  const figures = useRef<HTMLDivElement>(null);
  const written = useRef('');
  useEachFrame(({ frame }): void => {
    const { figure, dimming } = countAt(frame.tick);
    if (!shade.current || (shade.current.hidden && written.current === figure && dimming === 0)) return;
    written.current = figure;
    write(figures.current, figure);
    mark(figures.current, 'data-figure', figure);
    shade.current.hidden = dimming === 0;
    shade.current.style.opacity = `${dimming}`;
  });
  return (
    <>
      <div ref={shade} class="count-shade" />
      <div ref={figures} class="count" role="timer" aria-label="Countdown" aria-live="assertive" />
    </>
  );
}
