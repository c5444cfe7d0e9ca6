// Which screen is up, kept in step with the address bar. The game takes at most two history entries, home and
// whatever is over it, so the browser's Back always leads home and never into a finished race.

import { atom } from 'nanostores';
import { DEFAULT_GRID, readSetup, SetupError } from '../../sim/setup.ts';
import { readChallenge } from '../race/challenge.ts';
import type { Ride } from '../race/ride.ts';
import { LINK_MARK } from '../save/parcel.ts';
import { baseUrl } from '../save/server.ts';
import { chosenSetup } from '../save/settings.ts';
import { read } from '../save/store.ts';
import { arcadeRide } from '../save/tickets.ts';

/** Screens that need nothing but their name, and their addresses. A query works on any static host. */
const ADDRESSES = {
  live: 'live',
  career: '?screen=career',
  leaderboard: 'leaderboard',
  daily: '?screen=daily',
  replays: '?screen=replays',
  settings: '?screen=settings',
  history: '?screen=history',
  transfer: '?screen=transfer',
  privacy: '?screen=privacy',
} as const;

export type Route =
  | { screen: 'home' | Exclude<keyof typeof ADDRESSES, 'replays'> }
  | { screen: 'replays'; watch?: string }
  | { screen: 'race'; ride: Ride; inputs?: Uint16Array }
  | { screen: 'room'; code: string }
  | { screen: 'bad-link'; cause: string };

const HOME: Route = { screen: 'home' };
const OVER_HOME = 'over-home';
/** A link means the same race to everyone, whatever they last chose. */
const LINK_DEFAULTS = { level: 1, npcs: DEFAULT_GRID - 1 } as const;

export const $route = atom<Route>(HOME);
let lastMenu: Route = HOME;
const guards: (() => void)[] = [];

/** A race keeps the address of the menu that it was started from, which is where a reload should land. */
function addressOf(route: Route): string {
  if (route.screen === 'race') return addressOf(lastMenu);
  if (route.screen === 'room') return `${baseUrl}?room=${encodeURIComponent(route.code)}`;
  return baseUrl + (ADDRESSES[route.screen as keyof typeof ADDRESSES] ?? '');
}

function readAddress({ pathname, searchParams: query }: URL): Route {
  const code = query.get('room');
  if (code !== null) return { screen: 'room', code };
  if (query.has('race')) {
    const typed = {
      road: query.get('race'),
      level: query.get('level'),
      seed: query.get('seed'),
      npcs: query.get('npcs'),
    };
    try {
      const setup = readSetup(typed, chosenSetup(LINK_DEFAULTS));
      return { screen: 'race', ride: { kind: 'arcade', setup, challenge: readChallenge(query) } };
    } catch (error) {
      if (error instanceof SetupError) return { screen: 'bad-link', cause: error.message };
      throw error;
    }
  }
  const name = query.get('screen') ?? pathname.slice(pathname.lastIndexOf('/') + 1);
  if (name === 'race') return { screen: 'race', ride: arcadeRide() };
  return Object.hasOwn(ADDRESSES, name) ? { screen: name as keyof typeof ADDRESSES } : HOME;
}

function show(route: Route): void {
  if (route.screen !== 'race') lastMenu = route;
  $route.set(route);
}

export function go(route: Route): void {
  if (history.state === OVER_HOME) history.replaceState(OVER_HOME, '', addressOf(route));
  else if (route.screen !== 'home') history.pushState(OVER_HOME, '', addressOf(route));
  show(route);
}

/** From a race to the menu that led to it, and from a menu to home. */
export function back(): void {
  go($route.get().screen === 'race' ? lastMenu : HOME);
}

/** Until the returned function is called, the browser's Back calls `instead` and stays on this screen. */
export function guardBack(instead: () => void): () => void {
  guards.push(instead);
  return (): void => {
    if (guards.includes(instead)) guards.splice(guards.indexOf(instead), 1);
  };
}

function onTravel(): void {
  // A save link pasted into this tab's address bar, which is not a way out of the screen.
  if (location.hash.startsWith(LINK_MARK)) return;
  const route = $route.get();
  const cameDown = history.state !== OVER_HOME;
  if (cameDown && guards.length > 0) {
    history.pushState(OVER_HOME, '', addressOf(route));
    guards.at(-1)?.();
  } else if (cameDown && route.screen === 'home') {
    // Both entries showed home, so the player meant to go further.
    history.back();
  } else {
    show(readAddress(new URL(location.href)));
  }
}

/** A race link starts a race, but not over one that a reload or the system has just interrupted (A6). */
async function wasInterrupted(): Promise<boolean> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type !== 'navigate' && (await read((save) => save.all('paused', 1))).length > 0;
}

/** Shows the screen that the address names, and follows Back and Forward from then on. */
export async function followAddress(): Promise<void> {
  const address = location.href;
  let route = readAddress(new URL(address));
  if (route.screen === 'race' && (await wasInterrupted())) {
    route = HOME;
    history.replaceState(history.state, '', baseUrl);
  }
  if (route.screen !== 'home' && history.state !== OVER_HOME) {
    history.replaceState(null, '', baseUrl);
    history.pushState(OVER_HOME, '', address);
  }
  show(route);
  addEventListener('popstate', onTravel);
}
