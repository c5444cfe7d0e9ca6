// Touch or tilt, and how tilt feels, with a meter that moves as the phone does (A2).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { $tilt, chooseSteering, listenToTilt, recentreTilt, TILT_TROUBLE } from '../../controls/tilt.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Choice, Toggle } from '../kit/controls.tsx';
import { choices, setting } from './setting.ts';

const WAYS = choices({ touch: 'Touch', tilt: 'Tilt' });
const RANGES = ([28, 22, 16] as const).map((value) => ({ value, label: `${value}°` }));

function TiltMeter(): VNode {
  const meter = useRef<HTMLDivElement>(null);
  const trouble = TILT_TROUBLE[useStore($tilt)];
  useEffect(
    () =>
      listenToTilt((lock): void => {
        meter.current?.style.setProperty('--lock', `${lock}`);
        meter.current?.lastElementChild?.setAttribute('value', lock.toFixed(2));
      }),
    [],
  );
  if (trouble) return <p role="alert">{trouble} Races will use touch.</p>;
  return (
    <div class="row">
      <div ref={meter} class="spirit-level">
        <i />
        <meter class="visually-hidden" aria-label="Tilt" min={-1} max={1} />
      </div>
      <Button onClick={recentreTilt}>Recentre</Button>
    </div>
  );
}

export function SteeringCard(): VNode {
  const { steering, autoThrottle } = useStore($settings);
  const tilting = steering === 'tilt';
  return (
    <Card title="Steering">
      <Choice label="On a phone" options={WAYS} value={tilting ? 'tilt' : 'touch'} onChange={chooseSteering} />
      {tilting && (
        <>
          <TiltMeter />
          <Choice label="Full lock at" options={RANGES} {...setting('tiltRangeDeg')} />
          <Toggle label="Invert tilt" {...setting('tiltInverted')} />
        </>
      )}
      <Toggle
        label="Automatic throttle"
        value={autoThrottle ?? tilting}
        onChange={(on) => changeSettings({ autoThrottle: on })}
      />
    </Card>
  );
}
