// What lies over every screen: the queue bar, Match Found, and the shared race itself.

import type { JSX } from 'preact';

export function QueueLayer(): JSX.Element {
  return <div />;
}
