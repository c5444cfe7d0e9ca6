// The ticket in hand (L2). It is fetched ahead and held in memory too, so that no start waits for anything.

import { DAY_MS } from '../../online/protocol/daily.ts';
import { DEFAULT_GRID } from '../../sim/setup.ts';
import { RULES_VERSION } from '../../sim/version.ts';
import type { Ride } from '../race/ride.ts';
import { askApi, signIn } from './api.ts';
import type { HeldTicket } from './kinds.ts';
import type { Settings } from './preferences.ts';
import { $server, serverUrl } from './server.ts';
import { chosenSetup } from './settings.ts';
import { change, read, watch } from './store.ts';

/** A ticket lasts a day, and the race on it must have time to end. */
const USABLE_MS = DAY_MS - 15 * 60_000;
/** An older one is replaced while there is a network, which leaves the most time for riding without one. */
const FRESH_MS = 60 * 60_000;

let inHand: HeldTicket | null = null;
/** A read of the save that began before a ticket was taken must not hand it back. */
let taken = '';
let fetching: Promise<void> | undefined;

async function reload(): Promise<void> {
  const [held, rider] = await read((save) =>
    Promise.all([save.get('ticket', serverUrl), save.get('rider', serverUrl)]),
  );
  inHand = held && held.secret === rider?.secret && held.ticket !== taken ? held : null;
}

export function loadTicket(): Promise<void> {
  watch('ticket', reload);
  watch('rider', reload);
  return reload();
}

/** The ticket that a race with this many NPCs would spend. */
function ticketFor(npcs: number): HeldTicket | null {
  return inHand && npcs === DEFAULT_GRID - 1 && Date.now() - inHand.at < USABLE_MS ? inHand : null;
}

async function fetchTicket(): Promise<void> {
  const at = Date.now();
  const { secret } = await signIn();
  const { ticket, seed } = await askApi('POST /api/tickets', secret);
  await change((save) => save.put('ticket', { server: serverUrl, secret, ticket, seed, at }));
  await reload();
}

/** Never rejects: without a ticket the next race is unranked, and this is tried again at the next menu. */
export async function topUpTicket(): Promise<void> {
  const server = $server.get();
  if (typeof server === 'string' || server.rules !== RULES_VERSION) return;
  if (Date.now() - (inHand?.at ?? 0) < FRESH_MS) return;
  fetching ??= fetchTicket().catch(() => {});
  await fetching;
  fetching = undefined;
}

/** An Arcade race as chosen on the home screen except for `instead`. It spends the ticket in hand, if it can. */
export function arcadeRide(instead: Partial<Settings> = {}): Ride {
  const setup = chosenSetup(instead);
  const held = ticketFor(setup.npcs);
  if (!held) return { kind: 'arcade', setup };
  taken = held.ticket;
  inHand = null;
  change((save) => save.remove('ticket', serverUrl));
  return { kind: 'arcade', setup: { ...setup, seed: held.seed }, pass: { ticket: held.ticket, secret: held.secret } };
}
