// The daily race's ticket stub on the home screen (X3).

import './daily-stub.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { dailySetup } from '../../../online/protocol/daily.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { go } from '../route.ts';
import { $today } from './today.ts';

export function DailyStub(): VNode {
  const today = useStore($today);
  const { road, level } = dailySetup(today, '');
  return (
    <button
      type="button"
      class="daily-stub"
      aria-label="Daily race"
      aria-describedby="daily-terms"
      onClick={() => go({ screen: 'daily' })}
    >
      <b>Daily race</b>
      <span id="daily-terms">
        {ROADS[road].name} · Level {level}
      </span>
    </button>
  );
}
