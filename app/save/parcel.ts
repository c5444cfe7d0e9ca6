// A save on its travels: JSON in a file, or the same deflated into a link's fragment. Whatever cannot be read
// whole is refused with a ParcelError, which tells the player why.

import * as v from 'valibot';
import { deflate, fromBase64Url, inflate, TooLargeError, toBase64Url } from '../../online/protocol/squeeze.ts';
import { KINDS, type KindName, rulesOf, type ValueOf } from './kinds.ts';
import { migrate, SAVE_VERSION, type Shelves } from './migrations.ts';
import { SETTINGS } from './preferences.ts';

const FORMAT = 'hard-shoulder-save';
const MAX_MB = 50;
export const MAX_PARCEL_BYTES = MAX_MB * 1_000_000;
/** Browsers take 2 MB, but much less survives being pasted into a message. */
const MAX_LINK_CHARACTERS = 200_000;
export const LINK_MARK = '#save=';
export const PASSWORD_WARNING = 'Treat this like a password: whoever has it can race online as you.';

const CUT_SHORT = 'This save is cut short or damaged. Make it again on the other device, and copy all of it.';
const FOREIGN = 'This is not a Hard Shoulder save.';
const NEWER = 'This save comes from a newer Hard Shoulder. Update the game here, then try again.';
const TOO_LARGE = `This is over ${MAX_MB} MB, the most that a save can be.`;

export class ParcelError extends Error {}

export interface Parcel {
  records: { [Name in KindName]?: ValueOf<Name>[] };
}

const Label = v.object({ format: v.literal(FORMAT) });
const Version = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Contents = v.object({ records: v.record(v.string(), v.array(v.unknown())) });

/** A new setting takes no new version, so only its name gives a later build away. */
const LaterSetting = v.object({ name: v.pipe(v.string(), v.notValues(Object.keys(SETTINGS))) });

export function travellingKinds(by: 'file' | 'link'): KindName[] {
  return (Object.keys(KINDS) as KindName[]).filter((kind) => ['link', by].includes(rulesOf(kind).travel?.by ?? ''));
}

export function writeParcel(records: Shelves): string {
  return JSON.stringify({ format: FORMAT, version: SAVE_VERSION, warning: PASSWORD_WARNING, records });
}

function checkShelf(kind: string, values: unknown[]): unknown[] {
  const travel = Object.hasOwn(KINDS, kind) ? rulesOf(kind as KindName).travel : undefined;
  // Leaving out a kind that only a later build knows would lose it without a word.
  if (!travel) throw new ParcelError(NEWER);
  return values.map((value, index): unknown => {
    const checked = v.safeParse(travel.schema, value, { abortEarly: true });
    if (checked.success) return checked.output;
    if (kind === 'setting' && v.is(LaterSetting, value)) throw new ParcelError(NEWER);
    const field = v.getDotPath(checked.issues[0]) ?? 'value';
    throw new ParcelError(`This save is damaged: ${travel.noun[0]} ${index + 1} has no valid "${field}".`);
  });
}

export function readParcel(text: string): Parcel {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (text.trim() === '') throw new ParcelError('This file is empty.');
    throw new ParcelError(text.includes(FORMAT) ? CUT_SHORT : FOREIGN);
  }
  if (!v.is(Label, json)) throw new ParcelError(FOREIGN);
  if (!v.is(Version, json)) throw new ParcelError(CUT_SHORT);
  const { version } = json;
  if (version > SAVE_VERSION) throw new ParcelError(NEWER);
  if (!v.is(Contents, json)) throw new ParcelError(CUT_SHORT);
  const shelves = Object.entries(migrate(json.records, version));
  return { records: Object.fromEntries(shelves.map(([kind, values]) => [kind, checkShelf(kind, values)])) };
}

export async function readFile(file: Blob): Promise<Parcel> {
  if (file.size > MAX_PARCEL_BYTES) throw new ParcelError(TOO_LARGE);
  return readParcel(await file.text());
}

export async function writeLink(baseUrl: string, parcel: string): Promise<string> {
  const link = baseUrl + LINK_MARK + toBase64Url(await deflate([parcel]));
  if (link.length > MAX_LINK_CHARACTERS) throw new ParcelError('This save is too large for a link. Use a file.');
  return link;
}

async function unpack(code: string): Promise<Blob> {
  try {
    return await inflate(fromBase64Url(code), MAX_PARCEL_BYTES);
  } catch (error) {
    throw new ParcelError(error instanceof TooLargeError ? TOO_LARGE : CUT_SHORT);
  }
}

/** Takes a link as it was pasted, with any line breaks or brackets that a message put around it. */
export async function readLink(pasted: string): Promise<Parcel> {
  const [, code] = pasted.replace(/\s/g, '').match(`${LINK_MARK}([\\w-]*)`) ?? [];
  if (code === undefined) throw new ParcelError('This is not a link to a Hard Shoulder save.');
  return readFile(await unpack(code));
}
