// Who a rider is to a server: a secret that the device makes up and keeps, and a name that the server tidies.

import * as v from 'valibot';

export const MAX_NAME_CHARACTERS = 16;
const LONGEST_TYPED_NAME = 256;
const NAMELESS = 'Rider';

/** Drops control, invisible and direction characters, piled-up accents and #, and cuts what is left to length. */
export function cleanName(typed: string): string {
  const plain = typed
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Co}\p{Cf}\p{Default_Ignorable_Code_Point}#]/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
  return [...plain].slice(0, MAX_NAME_CHARACTERS).join('').trim() || NAMELESS;
}

export const Name = v.pipe(v.string(), v.maxLength(LONGEST_TYPED_NAME), v.transform(cleanName));

/** At least 128 random bits, as hex or base64url. The server keeps only its hash. */
export const Secret = v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/, 'A secret is 22 to 128 letters, digits, - or _'));

export interface RiderTag {
  /** Public, unique on its server, and never used again. */
  number: number;
  name: string;
}

/** Name#number, as boards show it (N12). */
export function tagOf(rider: RiderTag): string {
  return `${rider.name}#${rider.number}`;
}
