// Starting a career: a name, leathers and a build (R6).

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, MAX_NAME_CHARACTERS } from '../../../online/protocol/rider.ts';
import { SHOP } from '../../../sim/career/bikes.ts';
import { BUILD_LB, BUILDS, type Build, heftOf, powerFactor } from '../../../sim/career/builds.ts';
import { startCareer } from '../../../sim/career/career.ts';
import { STARTING_CASH } from '../../../sim/career/money.ts';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import { addCareer } from '../../save/careers.ts';
import { $settings, freshSeed } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Choice, Field } from '../kit/controls.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { weight } from '../kit/wording.ts';
import { dollars } from './dollars.ts';
import { Portrait } from './portrait.tsx';
import { $tab } from './tab.ts';

/** The rivals on the poster. */
const HEADLINERS = [8, 6, 0, 4, 11];

function againstMiddle(figure: (build: Build) => number, build: Build): string {
  const percent = Math.round(1000 * (figure(build) / figure('middle') - 1)) / 10;
  return `${percent > 0 ? '+' : '−'}${Math.abs(percent)}%`;
}

export function SignUp(): VNode {
  const [name, setName] = useState($settings.get().name);
  const [leathers, setLeathers] = useState(0);
  const [build, setBuild] = useState<Build>('middle');
  const [signed, setSigned] = useState(false);

  async function sign(): Promise<void> {
    setSigned(true);
    await addCareer(startCareer({ name: cleanName(name), leathers }, build, freshSeed()));
    $tab.set('Season');
  }

  return (
    <div class="columns career-entry">
      <Card tone="dark" class="billing">
        <div class="line-up">
          {HEADLINERS.map((rival) => (
            <Portrait key={rival} rival={rival} angry={rival !== 0 && rival !== 4} />
          ))}
        </div>
        <h2>Fourteen rivals. No refunds.</h2>
        <p>
          You have a {SHOP[0].name} and {dollars(STARTING_CASH)}. Five podiums open the next level, and prizes buy
          faster bikes. One bill that you cannot pay ends it all.
        </p>
      </Card>
      <Card title="Entry form">
        <Field label="Name" value={name} maxLength={MAX_NAME_CHARACTERS} onChange={setName} />
        <fieldset class="choices wardrobe" aria-label="Leathers">
          {PEOPLE_LEATHERS.map((worn, index) => (
            <Button
              key={worn.name}
              aria-label={worn.name}
              aria-pressed={index === leathers}
              onClick={() => setLeathers(index)}
            >
              <Helmet leathers={worn} />
            </Button>
          ))}
        </fieldset>
        <Choice
          label="Build"
          value={build}
          options={BUILDS.map((value) => ({ value, label: value }))}
          onChange={setBuild}
        />
        <p class="soft" role="status">
          {weight(BUILD_LB[build], $settings.get().units)}.{' '}
          {build === 'middle'
            ? 'Lighter is faster; heavier hits harder.'
            : `Power ${againstMiddle(powerFactor, build)}, blows ${againstMiddle(heftOf, build)}.`}
        </p>
        <Button tone="hot" big disabled={signed} onClick={sign}>
          Start career
        </Button>
      </Card>
    </div>
  );
}
