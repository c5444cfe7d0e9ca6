// What any offline result offers: its replay (X1) and a challenge (X4).

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Setup } from '../../../sim/setup.ts';
import { isComparable } from '../../save/results.ts';
import { Button } from '../kit/button.tsx';
import { go } from '../route.ts';
import { ChallengeButton } from './challenge.tsx';

interface SouvenirsProps {
  setup: Setup;
  /** Null unless the rider finished. */
  seconds: number | null;
  /** Gives the replay's id once it is on the shelf, or null if none was kept. */
  replay: Promise<string | null> | undefined;
}

export function Souvenirs({ setup, seconds, replay }: SouvenirsProps): VNode {
  const [id, setId] = useState<string | null>();
  useEffect(() => void replay?.then(setId), [replay]);
  return (
    <>
      {seconds !== null && isComparable(setup) && <ChallengeButton {...{ setup, seconds }} />}
      {replay && id !== null && (
        <Button disabled={!id} onClick={() => id && go({ screen: 'replays', watch: id })}>
          Replay
        </Button>
      )}
    </>
  );
}
