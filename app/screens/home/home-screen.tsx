// The one home screen (S8): the sign-up board (V18), Race, and the ways to everything else.

import './home.css';
import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import helmet from '../../../assets/icons/helmet.svg';
import { ROADS } from '../../../sim/road/roads.ts';
import { isPractice, MAX_NPCS, soloSetup } from '../../../sim/setup.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { arcadeRide } from '../../save/tickets.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Stepper } from '../kit/controls.tsx';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Keepsakes } from '../kit/keepsakes.tsx';
import { OnlinePanel } from '../online/online-panel.tsx';
import { go, type Route } from '../route.ts';
import { Modes } from './modes.tsx';
import { Offers } from './offers.tsx';
import { Postcard } from './postcard.tsx';
import { RoadList } from './road-list.tsx';

interface Door {
  label: string;
  icon: IconName;
  route: Route;
}

/** Along the top of a wide screen, and under the tickets on a narrow one. */
const DOORS: Door[] = [
  { label: 'Leaderboard', icon: 'podium', route: { screen: 'leaderboard' } },
  { label: 'Replays', icon: 'camera', route: { screen: 'replays' } },
  { label: 'History', icon: 'watch', route: { screen: 'history' } },
  { label: 'Settings', icon: 'spanner', route: { screen: 'settings' } },
];

const SMALL_PRINT: Door[] = [
  { label: 'Move save', icon: 'bag', route: { screen: 'transfer' } },
  { label: 'Privacy', icon: 'lock', route: { screen: 'privacy' } },
];

function doorsTo(doors: Door[], tone: 'plain' | 'quiet'): VNode[] {
  return doors.map(({ label, icon, route }) => (
    <Button key={label} tone={tone} onClick={() => go(route)}>
      <Icon name={icon} />
      {label}
    </Button>
  ));
}

export function HomeScreen(): VNode {
  const { road, level, npcs, units } = useStore($settings);
  const side = useRef<HTMLDivElement>(null);
  const showOnline = (): void => side.current?.scrollIntoView();
  const practice = isPractice({ ...soloSetup(road, level, 0, ''), npcs });
  return (
    <main class="screen cork home-screen" data-menu>
      <div class="home">
        <h1 class="logo">
          <img src={helmet} alt="" />
          <span class="title">
            Hard <b>Shoulder</b>
          </span>
        </h1>
        <div class="showcase">
          <Offers />
          <Postcard road={road} level={level} units={units} />
        </div>
        <RoadList road={road} level={level} />
        <div class="start">
          <Button
            tone="hot"
            class="race-button"
            aria-describedby="start-terms"
            onClick={() => go({ screen: 'race', ride: arcadeRide() })}
          >
            <span>Race</span>
          </Button>
          <p id="start-terms">
            {ROADS[road].name} · Level {level} · {practice ? 'Practice' : `${npcs + 1} riders`}
          </p>
        </div>
        <Modes onOnline={showOnline} />
        <nav class="doors" aria-label="More">
          {doorsTo(DOORS, 'plain')}
        </nav>
        <div ref={side} class="side">
          <div class="grid-size">
            <Stepper label="NPCs" value={npcs} max={MAX_NPCS} onChange={(count) => changeSettings({ npcs: count })} />
          </div>
          <Card tone="dark" title="Ride with others">
            <OnlinePanel road={road} level={level} />
          </Card>
          <Keepsakes />
          <div class="small-print">{doorsTo(SMALL_PRINT, 'quiet')}</div>
        </div>
      </div>
    </main>
  );
}
