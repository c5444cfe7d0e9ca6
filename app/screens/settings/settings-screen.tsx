// The one Settings screen, reached from home and from a paused race. Each change is saved as it is made.

import './settings.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { MAX_NAME_CHARACTERS } from '../../../online/protocol/rider.ts';
import { $device } from '../../controls/device.ts';
import type { Settings } from '../../save/preferences.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Choice, Field, Slider, Toggle } from '../kit/controls.tsx';
import { Screen } from '../kit/screen.tsx';
import { KeysCard } from './keys-card.tsx';
import { choices, setting } from './setting.ts';
import { SteeringCard } from './steering-card.tsx';

const UNITS = choices<Settings['units']>({ kmh: 'km/h', mph: 'mph' });
const DETAILS = choices<Settings['detail']>({ auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' });
const SIZES = choices<Settings['controlSize']>({ small: 'Small', medium: 'Medium', large: 'Large' });

function chooseFullScreen(fullScreen: boolean): void {
  changeSettings({ fullScreen });
  if (!fullScreen && document.fullscreenElement) document.exitFullscreen();
}

export function SettingsScreen({ onBack }: { onBack?: () => void }): VNode {
  const { musicMuted, taught, fullScreen } = useStore($settings);
  const thumbs = [
    <SteeringCard key="steering" />,
    <Card key="thumbs" title="Thumbs">
      <Choice label="Control size" options={SIZES} {...setting('controlSize')} />
      <Toggle label="Left-handed" {...setting('leftHanded')} />
      <Toggle label="Vibration" {...setting('vibration')} />
    </Card>,
  ];
  const touching = $device.get() === 'touch';
  return (
    <Screen title="Settings" onBack={onBack} class="settings">
      <div class="settings-cards">
        <Card title="Rider">
          <Field label="Name" maxLength={MAX_NAME_CHARACTERS} autocapitalize="words" {...setting('name')} />
          <Choice label="Units" options={UNITS} {...setting('units')} />
          <Button disabled={taught.length === 0} onClick={() => changeSettings({ taught: [] })}>
            Teach me the controls again
          </Button>
        </Card>
        {touching && thumbs}
        <Card title="Sound">
          <Toggle label="Music" value={!musicMuted} onChange={(on) => changeSettings({ musicMuted: !on })} />
          <Slider label="Music volume" {...setting('musicVolume')} />
          <Slider label="Effects volume" {...setting('effectsVolume')} />
        </Card>
        <Card title="Picture">
          <Choice label="Detail" options={DETAILS} {...setting('detail')} />
          <Toggle label="Dash" {...setting('dashShown')} />
          {touching && document.fullscreenEnabled && (
            <Toggle label="Race in full screen" value={fullScreen} onChange={chooseFullScreen} />
          )}
        </Card>
        <KeysCard />
        {!touching && thumbs}
      </div>
    </Screen>
  );
}
