// A friend room (F1, F2).

import type { JSX } from 'preact';

export function RoomScreen({ code }: { code: string }): JSX.Element {
  return <main>{code}</main>;
}
