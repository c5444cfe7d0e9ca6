// The other ways to ride, as a row of admission tickets.

import './modes.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { dailySetup } from '../../../online/protocol/daily.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { trialSetup } from '../../save/settings.ts';
import { $today } from '../board/today.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { go } from '../route.ts';

interface TicketProps {
  name: string;
  icon: IconName;
  /** Printed where there is room, and always read out. */
  terms: string;
  onClick: () => void;
}

function Ticket({ name, icon, terms, onClick }: TicketProps): VNode {
  const id = useId();
  return (
    <button type="button" class={`mode for-${icon}`} aria-label={name} aria-describedby={id} onClick={onClick}>
      <b>
        <Icon name={icon} />
        {name}
      </b>
      <span id={id}>{terms}</span>
    </button>
  );
}

export function Modes({ onOnline }: { onOnline: () => void }): VNode {
  const daily = dailySetup(useStore($today), '');
  return (
    <nav class="modes" aria-label="Other ways to ride">
      <Ticket name="Career" icon="cup" terms="Win purses, buy bikes" onClick={() => go({ screen: 'career' })} />
      <Ticket
        name="Time trial"
        icon="ghost"
        terms="Alone, against your ghost"
        onClick={() => go({ screen: 'race', ride: { kind: 'trial', setup: trialSetup() } })}
      />
      <Ticket
        name="Daily race"
        icon="calendar"
        terms={`${ROADS[daily.road].name} · Level ${daily.level}`}
        onClick={() => go({ screen: 'daily' })}
      />
      <Ticket name="Online" icon="globe" terms="Friends and strangers" onClick={onOnline} />
    </nav>
  );
}
