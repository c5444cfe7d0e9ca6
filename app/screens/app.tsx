// Shows the screen that the route names, under whatever is always there.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { baseUrl } from '../save/server.ts';
import { HomeScreen } from './home/home-screen.tsx';
import { Button } from './kit/button.tsx';
import { lazy } from './kit/lazy.tsx';
import { Notice } from './kit/notice.tsx';
import { Screen } from './kit/screen.tsx';
import { Toasts } from './kit/toasts.tsx';
import { HistoryScreen } from './locker/history-screen.tsx';
import { ImportDialog } from './locker/import-dialog.tsx';
import { PrivacyScreen } from './locker/privacy-screen.tsx';
import { TransferScreen } from './locker/transfer-screen.tsx';
import { LiveScreen } from './online/live-screen.tsx';
import { QueueLayer } from './online/queue-layer.tsx';
import { RoomScreen } from './online/room-screen.tsx';
import { $covered } from './online/stores.ts';
import { $route, back, type Route } from './route.ts';

const SoloRace = lazy('the race', async () => (await import('./race/solo-race.tsx')).SoloRace);
const CareerScreen = lazy('Career', async () => (await import('./career/career-screen.tsx')).CareerScreen);
const SettingsScreen = lazy(
  'the settings',
  async () => (await import('./settings/settings-screen.tsx')).SettingsScreen,
);
const ReplaysScreen = lazy('the replays', async () => (await import('./replays/replays-screen.tsx')).ReplaysScreen);
const DailyScreen = lazy('the daily race', async () => (await import('./board/daily-screen.tsx')).DailyScreen);
const LeaderboardScreen = lazy(
  'the leaderboard',
  async () => (await import('./board/leaderboard-screen.tsx')).LeaderboardScreen,
);

export const LATE_SCREENS = [SoloRace, SettingsScreen];

function BadLink({ cause }: { cause: string }): VNode {
  return (
    <Screen title="Wrong turn">
      <Notice
        kind="error"
        title="That link names no race"
        actions={
          <Button tone="hot" onClick={back}>
            Choose a race
          </Button>
        }
      >
        {cause}
      </Notice>
    </Screen>
  );
}

function screenFor(route: Route): VNode {
  switch (route.screen) {
    case 'home':
      return <HomeScreen />;
    case 'race':
      // Keyed by the route itself, so that going to the same ride again starts it afresh.
      return <SoloRace key={route} ride={route.ride} inputs={route.inputs} />;
    case 'room':
      return <RoomScreen code={route.code} />;
    case 'live':
      return <LiveScreen />;
    case 'career':
      return <CareerScreen />;
    case 'leaderboard':
      return <LeaderboardScreen />;
    case 'daily':
      return <DailyScreen />;
    case 'replays':
      return <ReplaysScreen watching={route.watch} />;
    case 'settings':
      return <SettingsScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'transfer':
      return <TransferScreen />;
    case 'privacy':
      return <PrivacyScreen />;
    case 'bad-link':
      return <BadLink cause={route.cause} />;
  }
}

function Breakdown({ error }: { error: unknown }): VNode {
  const restart = (
    <Button tone="hot" onClick={() => location.replace(baseUrl)}>
      Start again
    </Button>
  );
  return (
    <main class="screen cork" data-menu>
      <Notice kind="error" title="The game broke down" actions={restart}>
        Your save is safe. {String(error)}
      </Notice>
    </main>
  );
}

export function App(): VNode {
  const route = useStore($route);
  const covered = useStore($covered);
  const [error] = useErrorBoundary((caught) => reportError(caught));
  if (error) return <Breakdown error={error} />;
  return (
    <>
      {/* Not merely hidden: a dialog left open on it would make the race inert. */}
      <div>{!covered && screenFor(route)}</div>
      <QueueLayer />
      {!covered && route.screen !== 'race' && <ImportDialog />}
      <Toasts />
    </>
  );
}
