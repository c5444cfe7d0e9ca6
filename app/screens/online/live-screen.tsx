// The public races that are running now (N11).

import type { JSX } from 'preact';

export function LiveScreen(): JSX.Element {
  return <main>Live</main>;
}
