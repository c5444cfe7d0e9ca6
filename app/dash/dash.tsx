// The dash (H1, V7). The needles turn on layers of their own each frame; the figures are rewritten a few times a
// second, and only where they have changed.

import './dash.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../sim/maths.ts';
import { mark, useEachFrame, write } from '../race/moment.ts';
import type { Settings } from '../save/preferences.ts';
import { Fairing, SWEEP_DEG } from './fairing.tsx';
import { type Readings, readDash, SCALES, speedOn } from './readings.ts';

const FIGURES_EVERY_S = 0.08;
/** A needle has a little weight, so it swings through a gear change or a crash. */
const NEEDLE_LAG_S = 0.07;
const TEXTS = 'speed position field distance gear nitro name weapon foe gap warning'.split(' ') as (keyof Readings)[];
/** Thin at the outer end, so that it drains toward a point. The spine runs down its middle. */
const WEDGE = 'M20 124C36 92 78 66 156 45L152 78C92 86 50 102 24 127z';
const SPINE = 'M21 127C44 96 86 75 157 60';

function Wedge({ side }: { side: 'own' | 'foe' }): VNode {
  return (
    <svg class={`dash-wedge ${side}`} viewBox="0 30 170 100" aria-hidden="true">
      <clipPath id={`dash-${side}`}>
        <path d={WEDGE} />
      </clipPath>
      <path d={WEDGE} fill="#25252c" stroke="#000" stroke-width="4" paint-order="stroke" />
      <g clip-path={`url(#dash-${side})`} fill="none" stroke-width="44">
        <path data-part={`${side}-wedge`} d={SPINE} pathLength={100} stroke="currentColor" />
        <path d={SPINE} pathLength={100} stroke="#000" stroke-dasharray="0 11.5 1 0" />
      </g>
    </svg>
  );
}

export function Dash({ units }: { units: Settings['units'] }): VNode {
  const scale = SCALES[units];
  const root = useRef<HTMLDivElement>(null);
  const parts = useRef<Record<string, HTMLElement>>({});
  const state = useRef({ speed: 0, revs: 0, unreadS: 0 });
  useLayoutEffect(() => {
    for (const part of root.current?.querySelectorAll<HTMLElement>('[data-part]') ?? []) {
      parts.current[part.dataset.part as string] = part;
    }
  }, []);

  function turn(needle: 'speed' | 'revs', share: number, elapsedS: number): void {
    const catchUp = elapsedS === 0 ? 1 : 1 - Math.exp(-elapsedS / NEEDLE_LAG_S);
    state.current[needle] += (clamp(share, 0, 1) - state.current[needle]) * catchUp;
    const degrees = (state.current[needle] - 0.5) * SWEEP_DEG;
    parts.current[`${needle}-needle`].style.transform = `rotate(${degrees.toFixed(1)}deg)`;
  }

  function show(readings: Readings): void {
    const part = parts.current;
    for (const name of TEXTS) write(part[name], `${readings[name]}`);
    mark(part['own-wedge'], 'stroke-dasharray', `${readings.stamina} 100`);
    mark(part['foe-wedge'], 'stroke-dasharray', `${readings.foeStamina} 100`);
    mark(part.health, 'value', `${readings.health}`);
    mark(part.stamina, 'value', `${readings.stamina}`);
    part['health-bar'].style.setProperty('--health', `${readings.health}%`);
    mark(root.current, 'data-foe', readings.foeSide);
    mark(root.current, 'data-hostile', `${readings.hostile}`);
  }

  useEachFrame(({ cast, frame, rider, elapsedS }): void => {
    const { bike, body } = frame.riders[rider];
    const aboard = body.condition === 'riding';
    turn('speed', aboard ? speedOn(scale, bike.speed) / scale.dialTop : 0, elapsedS);
    turn('revs', aboard ? bike.revs : 0, elapsedS);
    state.current.unreadS += elapsedS;
    if (elapsedS > 0 && state.current.unreadS < FIGURES_EVERY_S) return;
    state.current.unreadS = 0;
    show(readDash(cast, frame, rider, scale));
  });

  return (
    <div ref={root} class="dash">
      <Fairing scale={scale} />
      <Wedge side="own" />
      <Wedge side="foe" />
      <i class="dash-needle speed" data-part="speed-needle" />
      <i class="dash-needle revs" data-part="revs-needle" />
      <output class="dash-speed" aria-label="Speed" aria-live="off">
        <b data-part="speed" /> <small>{scale.speedUnit}</small>
      </output>
      <output class="dash-position" aria-label="Position" aria-live="off">
        <b data-part="position" />
        <small data-part="field" />
      </output>
      <output class="dash-distance" aria-label="Distance" aria-live="off">
        <b data-part="distance" /> <small>{scale.distanceUnit}</small>
      </output>
      <div class="dash-health" data-part="health-bar" />
      <meter class="visually-hidden" data-part="health" aria-label="Bike condition" max={100} />
      <meter class="visually-hidden" data-part="stamina" aria-label="Stamina" max={100} />
      <span class="dash-nitro" data-part="nitro" />
      <span class="dash-gear" data-part="gear" />
      <bdi class="dash-name own" data-part="name" />
      <span class="dash-aside own" data-part="weapon" />
      <bdi class="dash-name foe" data-part="foe" />
      <span class="dash-aside foe" data-part="gap" />
      <span class="visually-hidden" role="status" data-part="warning" />
    </div>
  );
}
