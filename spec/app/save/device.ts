// A fresh page on a device whose storage is in memory. Opening the same device again is a reload, or a second tab.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { soloSetup } from '../../../sim/setup.ts';

const channels = [];

class ClosingChannel extends BroadcastChannel {
  constructor(name) {
    super(name);
    channels.push(this);
  }
}

afterEach(() => {
  for (const channel of channels.splice(0)) {
    channel.postMessage = () => {};
    channel.close();
  }
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export async function openPage(device = new IDBFactory(), address = 'https://game.test/') {
  vi.resetModules();
  vi.stubGlobal('indexedDB', device);
  vi.stubGlobal('location', new URL(address));
  vi.stubGlobal('BroadcastChannel', ClosingChannel);
  const page = {
    device,
    ...(await import('../../../app/save/store.ts')),
    ...(await import('../../../app/save/database.ts')),
    ...(await import('../../../app/save/settings.ts')),
    ...(await import('../../../app/save/results.ts')),
    ...(await import('../../../app/save/rider.ts')),
    ...(await import('../../../app/save/paused-race.ts')),
    ...(await import('../../../app/save/parcel.ts')),
    ...(await import('../../../app/save/transfer.ts')),
    ...(await import('../../../app/save/erase.ts')),
    all: (kind) => page.read((save) => save.all(kind)),
  };
  // Connects now, while the global is this page's device.
  await page.all('setting');
  return page;
}

let racesRidden = 0;

/** A race for `recordResult`, won in two minutes unless told otherwise. */
export function race({
  road = 'ridge-road',
  level = 1,
  place = 1,
  outcome = 'finished',
  seconds = 120,
  kind = 'arcade',
  stopped = false,
  ...setup
} = {}) {
  const own = {
    rider: 0,
    name: 'Me',
    kind: 'person',
    place,
    outcome,
    seconds: outcome === 'finished' ? seconds : null,
    knockOffs: 2,
  };
  return {
    id: `race-${racesRidden++}`,
    kind,
    stopped,
    rider: 0,
    setup: { ...soloSetup(road, level, 7, 'Me'), ...setup },
    standings: [own],
  };
}
