// A person in a list: their leathers and their name, which stays on one line (N13).

import type { ComponentChildren, VNode } from 'preact';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import type { Person } from '../../../sim/setup.ts';
import { Helmet } from '../kit/helmet.tsx';

export function PersonLine({ name, leathers, children }: Person & { children?: ComponentChildren }): VNode {
  return (
    <span class="person-line">
      <Helmet leathers={PEOPLE_LEATHERS[leathers]} />
      <bdi>{name}</bdi>
      {children}
    </span>
  );
}
