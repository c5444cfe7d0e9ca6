// What each part of the lobby works with, and how it speaks to guests.

import type { Notice } from '../../protocol/lobby.ts';
import type { Dice } from './ballot.ts';
import type { Guest, Message } from './bus.ts';
import type { Directory } from './directory.ts';

export interface Desk {
  directory: Directory;
  now(): number;
  dice: Dice;
  send(message: Message): void;
  /** Metres, when races are not to be their level's own length. */
  raceLength?: number;
}

export function tell(desk: Desk, guests: Guest[], notice: Notice): void {
  if (guests.length > 0) desk.send({ kind: 'tell', clients: guests.map(({ client }) => client), notice });
}
