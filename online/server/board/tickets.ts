// Signed tickets (L2). Nothing is stored until one is spent, so any node with the key can issue and read them.

import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { MAX_SEED } from '../../../sim/setup.ts';
import type { Ticket } from '../../protocol/api.ts';
import { DAY_MS } from '../../protocol/daily.ts';
import { Refused } from './refused.ts';

export const TICKET_LIFE_MS = DAY_MS;
const FORMAT = 1;
const ID_BYTES = 12;

export interface TicketTerms {
  /** The id of the race that spends it. */
  id: string;
  rider: number;
  seed: number;
  issuedAt: number;
}

function signed(key: string, terms: string): string {
  return `${terms}.${createHmac('sha256', key).update(terms).digest('base64url')}`;
}

export function issueTicket(key: string, rider: number, now: number): Ticket {
  const seed = randomInt(MAX_SEED + 1);
  const terms = [FORMAT, randomBytes(ID_BYTES).toString('base64url'), rider, seed, now].join('.');
  return { ticket: signed(key, terms), seed, expiresAt: now + TICKET_LIFE_MS };
}

export function readTicket(key: string, ticket: string): TicketTerms {
  const terms = ticket.slice(0, ticket.lastIndexOf('.'));
  const [shown, genuine] = [Buffer.from(ticket), Buffer.from(signed(key, terms))];
  if (shown.length !== genuine.length || !timingSafeEqual(shown, genuine)) throw new Refused('forged-ticket');
  const [, id, rider, seed, issuedAt] = terms.split('.');
  return { id: `ticket ${id}`, rider: Number(rider), seed: Number(seed), issuedAt: Number(issuedAt) };
}
