// The rider's name, already filled in, wherever they meet other people (F2).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { MAX_NAME_CHARACTERS } from '../../../online/protocol/rider.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { Field } from '../kit/controls.tsx';
import { sendName } from './follow.ts';

export function NameField(): VNode {
  return (
    <Field
      label="Your name"
      value={useStore($settings).name}
      maxLength={MAX_NAME_CHARACTERS}
      onChange={(name) => changeSettings({ name })}
      onBlur={sendName}
    />
  );
}
