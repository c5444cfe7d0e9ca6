// What is kept and where, the choice to share usage counts, and the ways to erase it all (A9).

import './locker.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { eraseDevice, eraseRider } from '../../save/erase.ts';
import { $server, baseUrl } from '../../save/server.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Toggle } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { Screen } from '../kit/screen.tsx';
import { toast } from '../kit/toasts.tsx';

interface EraserProps {
  label: string;
  consequence: string;
  erase: () => Promise<void>;
}

function Eraser({ label, consequence, erase }: EraserProps): VNode {
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState('');
  const close = (): void => {
    setAsking(false);
    setFailure('');
  };
  const confirm = (): Promise<void> => erase().then(close, (error: Error) => setFailure(error.message));
  const actions = [
    <Button key="no" onClick={close}>
      Keep it
    </Button>,
    <Button key="yes" tone="hot" onClick={confirm}>
      Erase for good
    </Button>,
  ];
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog title={`${label}?`} onClose={close} actions={actions}>
          <p>{consequence}</p>
          {failure && (
            <p role="alert">
              <b>It was not erased.</b> {failure}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

export function PrivacyScreen(): VNode {
  const { shareUsage } = useStore($settings);
  const server = useStore($server);
  return (
    <Screen title="Privacy">
      <div class="columns narrow-columns">
        <Card title="On this device" tiltDeg={-0.5}>
          <p>
            Your name, settings, careers, qualifications, times and past races, replays and ghosts, a paused race,
            results waiting to be sent, the boards as last seen, and a random secret that tells the server which rider
            you are. There is no account and no cookie, and nothing goes to a third party.
          </p>
          <Eraser
            label="Erase this device’s save"
            consequence="Your progress and settings here will be gone. Your online rider stays on the server, and without a copy of this save you could no longer use or erase it."
            erase={() => eraseDevice().then(() => location.replace(baseUrl))}
          />
        </Card>
        <Card title="On the game’s server" tiltDeg={0.5}>
          <p>
            Your rider’s name and number, a hash of the secret, results, knock-offs between people, and a country or
            city for the boards. The controls of your best daily ride are kept for 30 days, and the leader’s are public.
            Its log notes ping and lag in online races. Your network address is not stored.
          </p>
          {typeof server === 'object' ? (
            <Eraser
              label="Erase my online rider"
              consequence="Your points, results and grudges will be gone from the server, with those of any rider set aside here. What is on this device stays."
              erase={() => eraseRider().then(() => toast('Your online rider has been erased.'))}
            />
          ) : (
            <p class="soft">
              {server === 'none'
                ? 'This copy of the game has no server.'
                : 'Erasing your rider needs the server to be in reach.'}
            </p>
          )}
        </Card>
        <Card title="Only if you say so" tiltDeg={-0.3}>
          <p>
            Counts that help whoever runs the server: races started and ended, failed starts, refused scores, install
            offers, and time spent racing and in menus. They carry nothing that says who you are.
          </p>
          <Toggle label="Share usage counts" value={shareUsage} onChange={(on) => changeSettings({ shareUsage: on })} />
        </Card>
      </div>
      <Keepsakes />
    </Screen>
  );
}
