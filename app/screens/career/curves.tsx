// A bike's run from rest, plotted from the drivetrain that it races with, against the bike that is owned (B1, B2).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import type { ShopBike } from '../../../sim/career/bikes.ts';
import type { Build } from '../../../sim/career/builds.ts';
import { dynoRun, secondsTo } from '../../../sim/career/dyno.ts';
import { careerMachine } from '../../../sim/career/gearbox.ts';
import { TICK_S } from '../../../sim/clock.ts';
import { MPS_PER_KMH, MPS_PER_MPH } from '../../../sim/maths.ts';
import { $settings } from '../../save/settings.ts';
import { weight } from '../kit/wording.ts';

const RUN_S = 30;
const TICKS_A_POINT = 15;
/** The same for every bike, so that a curve's height means the same from one to the next. */
const HIGHEST_MPS = 82;
const PLOT = { width: 300, height: 100 };
const SCALES = {
  mph: { name: 'mph', mps: MPS_PER_MPH, sprint: 60, rules: [50, 100, 150] },
  kmh: { name: 'km/h', mps: MPS_PER_KMH, sprint: 100, rules: [80, 160, 240] },
};

const x = (seconds: number): number => (PLOT.width * seconds) / RUN_S;
const y = (mps: number): number => PLOT.height * (1 - mps / HIGHEST_MPS);

function pathOf(run: readonly number[]): string {
  const points = run.flatMap((mps, tick) =>
    (tick + 1) % TICKS_A_POINT ? [] : `${x((tick + 1) * TICK_S).toFixed(1)} ${y(mps).toFixed(1)}`,
  );
  return `M0 ${PLOT.height} ${points.join(' ')}`;
}

export function Curves({ shown, owned, build }: { shown: ShopBike; owned: ShopBike; build: Build }): VNode {
  const { units } = useStore($settings);
  const scale = SCALES[units];
  const lines = [...new Set([shown, owned])].map((model) => {
    const machine = careerMachine(model, build);
    return {
      model,
      topMps: machine.bike.topMps,
      run: dynoRun(machine, RUN_S),
      ink: model === owned ? 'owned' : 'offered',
    };
  });
  return (
    <>
      <svg
        class="curves"
        viewBox={`-22 0 ${PLOT.width + 26} ${PLOT.height + 14}`}
        role="img"
        aria-label={`Speed in ${scale.name} over ${RUN_S} seconds from rest`}
      >
        {scale.rules.map((speed) => (
          <g key={speed} transform={`translate(0 ${y(speed * scale.mps)})`}>
            <path d={`M0 0H${PLOT.width}`} />
            <text x="-3" y="4">
              {speed}
            </text>
          </g>
        ))}
        {[0, 5, 10, 15, 20, 25, 30].map((seconds) => (
          <g key={seconds} transform={`translate(${x(seconds)})`}>
            <path d={`M0 0V${PLOT.height}`} />
            <text x="4" y={PLOT.height + 12}>
              {seconds} s
            </text>
          </g>
        ))}
        {lines.map(({ ink, run, topMps }) => (
          <g key={ink} class={ink}>
            <path class="wash" d={`${pathOf(run)}V${PLOT.height}z`} />
            <path class="top" d={`M0 ${y(topMps)}H${PLOT.width}`} />
            <path class="curve" d={pathOf(run)} />
          </g>
        ))}
      </svg>
      <table class="sheet specs">
        <thead>
          <tr>
            <th>Bike</th>
            <th>Top {scale.name}</th>
            <th>0–{scale.sprint}</th>
            <th>Grip</th>
            <th>Weight</th>
            <th>Gears</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ ink, model, run, topMps }) => (
            <tr key={ink} class={ink}>
              <th scope="row">{model === owned ? 'Yours' : model.name.split(' ')[0]}</th>
              <td>{Math.round(topMps / scale.mps)}</td>
              <td>{secondsTo(run, scale.sprint * scale.mps).toFixed(1)} s</td>
              <td>{model.tyre}</td>
              <td>{weight(model.lb, units)}</td>
              <td>{model.ratios.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
