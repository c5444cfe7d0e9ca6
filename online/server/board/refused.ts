// A request that the server will not honour, with the reason that the player sees.

import type { Reason } from '../../protocol/api.ts';

const MESSAGES: Record<Reason, string> = {
  malformed: 'The server could not read that request.',
  'unknown-rider': 'This server does not know your rider.',
  'not-found': 'There is nothing at that address.',
  oversized: 'That is more than any race could need to send.',
  'forged-ticket': 'This server did not set that race, so it cannot check it.',
  'reused-ticket': 'Another ride of that same race has already been scored.',
  'expired-ticket': 'The result arrived more than a day after the server set the race.',
  'other-riders-ticket': 'The server set that race for another rider.',
  'too-soon': 'The result arrived sooner than the race could have been ridden.',
  unfinished: 'When the server rode those controls again, they did not reach the finish.',
  'other-rules': 'That race was ridden under other rules than the server has. Update the game to be ranked.',
  'daily-not-open': 'That daily race has not opened yet. Check the date on your device.',
  'daily-closed': 'That daily race has closed.',
  'too-many': 'Too many requests have come from your address. Try again in a few minutes.',
  busy: 'The server is busy checking other results. Yours can be sent again shortly.',
  unavailable: 'The server cannot reach its records just now. Try again shortly.',
};

export class Refused extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string = MESSAGES[reason]) {
    super(message);
    this.reason = reason;
  }
}
