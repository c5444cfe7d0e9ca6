// What the online screens call things, and how they say no.

import type { Mode, Refusal } from '../../../online/protocol/lobby.ts';
import type { Obstacle } from './stores.ts';

export const MODES: Record<Mode, string> = { npcs: 'With NPCs', people: 'People only', friends: 'Friend room' };

export const REFUSALS: Record<Refusal, string> = {
  closed: 'The lobby is out of reach for a moment. Try again shortly.',
  elsewhere: 'You went on in another tab, so this one has stepped out.',
  'fell-through': 'Someone did not accept. You are back at the front of the queue.',
  full: 'The server is full or about to restart. Try again in a minute, or ride solo.',
  lapsed: 'You did not accept in time, so you have left the queue.',
  malformed: 'The server did not understand that. Reloading may help.',
  'no-room': 'No room has that code. Check it, or ask for the link.',
  'not-host': 'Only the host can do that.',
  racing: 'You still have a seat in a race. Rejoin it or give it up first.',
  'room-full': 'That room is full: it holds eight.',
  'too-many': 'Too many tries from your network. Wait a few minutes.',
};

export const OBSTACLES: Record<Obstacle, { title: string; text: string }> = {
  connecting: { title: 'Connecting', text: 'Calling the server…' },
  none: { title: 'No server here', text: 'This copy of the game has no server, so online play is unavailable.' },
  offline: { title: 'You are offline', text: 'Online play needs a network. Solo races work without one.' },
  unreachable: { title: 'No answer', text: 'The server cannot be reached. Solo races still work.' },
  outdated: { title: 'Update needed', text: 'This app is older than the server. Update it to play online.' },
  behind: { title: 'Server out of date', text: 'The server is older than this app, so they cannot race together.' },
  'too-many': { title: 'Too busy', text: REFUSALS['too-many'] },
};
