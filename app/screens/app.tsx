// Shows the screen that the route names, under whatever is always there.

import type { VNode } from 'preact';
import { Screen } from './kit/screen.tsx';
import { Toasts } from './kit/toasts.tsx';

export function App(): VNode {
  return (
    <>
      <Screen title="Hard Shoulder" />
      <Toasts />
    </>
  );
}
