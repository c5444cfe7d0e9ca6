// Which part of the Career screen is up. The result screen sets it too.

import { atom } from 'nanostores';

export const TABS = ['Season', 'Garage', 'Rivals', 'Careers'] as const;

export type Tab = (typeof TABS)[number] | 'Entry form';

export const $tab = atom<Tab>('Season');
