// The player's settings, as a store that is saved as it changes and shared between tabs.

import { atom } from 'nanostores';
import { TRIAL_SEED } from '../../online/protocol/daily.ts';
import { type Setup, soloSetup } from '../../sim/setup.ts';
import { DEFAULT_SETTINGS, isValidSetting, type Settings } from './preferences.ts';
import { change, read, watch } from './store.ts';

/** A new rider is given one of these, so that a room of newcomers can tell each other apart. */
const FIRST_NAMES = ['Dusty', 'Lucky', 'Rusty', 'Mad', 'Slick', 'Lone', 'Iron', 'Wild', 'Red', 'Sly', 'Big', 'Neon'];
const LAST_NAMES = ['Coyote', 'Piston', 'Magpie', 'Sprocket', 'Bobcat', 'Gasket', 'Condor', 'Rivet', 'Gecko', 'Mule'];

export const $settings = atom<Settings>(DEFAULT_SETTINGS);
let changesMade = 0;

export function changeSettings(patch: Partial<Settings>): void {
  changesMade++;
  $settings.set({ ...$settings.get(), ...patch });
  change((save): void => {
    for (const [name, value] of Object.entries(patch)) save.put('setting', { name, value, chosen: true });
  });
}

async function refresh(): Promise<void> {
  const changesBefore = changesMade;
  const stored = await read((save) => save.all('setting'));
  // A newer change is on its way to the save, and will refresh again.
  if (changesMade !== changesBefore) return;
  const valid = stored.filter(({ name, value }) => isValidSetting(name, value));
  const settings = { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid.map(({ name, value }) => [name, value])) };
  if (JSON.stringify(settings) !== JSON.stringify($settings.get())) $settings.set(settings);
}

export async function loadSettings(): Promise<void> {
  const pick = (names: string[]): string => names[Math.floor(Math.random() * names.length)];
  const value = `${pick(FIRST_NAMES)} ${pick(LAST_NAMES)}`;
  await change(async (save): Promise<void> => {
    if (!(await save.get('setting', 'name'))) save.put('setting', { name: 'name', value, chosen: false });
  });
  watch('setting', refresh);
  await refresh();
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Alone, and in the same traffic every time, so that one run can be measured against the next (X2). */
export function trialSetup(): Setup {
  return { ...chosenSetup({ npcs: 0 }), seed: TRIAL_SEED };
}

/** A solo race on a fresh seed, as last chosen on the home screen except for `instead`. */
export function chosenSetup(instead: Partial<Settings> = {}): Setup {
  const { road, level, npcs, name } = { ...$settings.get(), ...instead };
  return { ...soloSetup(road, level, freshSeed(), name.trim() || DEFAULT_SETTINGS.name), npcs };
}
