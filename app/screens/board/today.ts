// The daily race as it stands on this device (X3). It turns over at UTC midnight, with or without a network.

import { atom, onMount } from 'nanostores';
import { dateOf } from '../../../online/protocol/daily.ts';

/** Polled, since a timer set for midnight would oversleep with the device. */
const GLANCE_MS = 1000;

export const $today = atom(dateOf(Date.now()));

onMount($today, () => {
  const glance = (): void => $today.set(dateOf(Date.now()));
  const timer = setInterval(glance, GLANCE_MS);
  glance();
  return (): void => clearInterval(timer);
});
