// What the online screens show.

import { atom, type ReadableAtom } from 'nanostores';

/** True while a shared or watched race fills the screen. */
export const $covered: ReadableAtom<boolean> = atom(false);
