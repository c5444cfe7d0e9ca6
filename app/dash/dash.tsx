// The dash (H1, V7). It is read a few times a second, and rewritten only where it has changed. The needles are on
// layers of their own, which the browser swings from one reading to the next.

import './dash.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useEachFrame, write } from '../race/moment.ts';
import type { Settings } from '../save/preferences.ts';
import { Fairing } from './fairing.tsx';
import { type Readings, readDash, SCALES } from './readings.ts';

const READ_EVERY_S = 0.08;

type Parts = Record<string, HTMLElement>;
type Show = (value: string, parts: Parts, name: string) => void;

const text: Show = (value, parts, name) => write(parts[name], value);
const needle: Show = (degrees, parts, name) => (parts[name].style.transform = `rotate(${degrees}deg)`);
const SHOW: Record<keyof Readings, Show> = {
  speed: text,
  position: text,
  field: text,
  distance: text,
  gear: text,
  nitro: text,
  name: text,
  weapon: text,
  foe: text,
  gap: text,
  warning: text,
  speedNeedle: needle,
  revsNeedle: needle,
  foeSide: (side, { root }) => root.setAttribute('data-foe', side),
  hostile: (hostile, { root }) => root.setAttribute('data-hostile', hostile),
  foeStamina: (stamina, parts) => parts['foe-wedge'].setAttribute('stroke-dasharray', `${stamina} 100`),
  stamina(stamina, parts): void {
    parts['own-wedge'].setAttribute('stroke-dasharray', `${stamina} 100`);
    parts.stamina.setAttribute('value', stamina);
  },
  health(health, parts): void {
    parts['health-bar'].style.setProperty('--health', `${health}%`);
    parts.health.setAttribute('value', health);
  },
};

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
  const parts = useRef<Parts>({});
  const shown = useRef<Readings | null>(null);
  const unreadS = useRef(0);
  useLayoutEffect(() => {
    parts.current.root = root.current as HTMLElement;
    for (const part of root.current?.querySelectorAll<HTMLElement>('[data-part]') ?? []) {
      parts.current[part.dataset.part as string] = part;
    }
  }, []);

  function show(readings: Readings): void {
    for (const name of Object.keys(readings) as (keyof Readings)[]) {
      if (readings[name] !== shown.current?.[name]) SHOW[name](`${readings[name]}`, parts.current, name);
    }
    shown.current = readings;
  }

  useEachFrame(({ cast, frame, rider, elapsedS }): void => {
    unreadS.current += elapsedS;
    if (elapsedS > 0 && unreadS.current < READ_EVERY_S) return;
    unreadS.current = 0;
    show(readDash(cast, frame, rider, scale));
  });

  return (
    <div ref={root} class="dash">
      <Fairing scale={scale} />
      <Wedge side="own" />
      <Wedge side="foe" />
      <i class="dash-needle speed" data-part="speedNeedle" />
      <i class="dash-needle revs" data-part="revsNeedle" />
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
