// Joins a control of the kit to a saved setting.

import type { Settings } from '../../save/preferences.ts';
import { $settings, changeSettings } from '../../save/settings.ts';

/** Spread into a control, in a component that follows `$settings`. */
export function setting<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return { value: $settings.get()[name], onChange: (value) => changeSettings({ [name]: value }) };
}

export function choices<Value extends string>(labels: Record<Value, string>): { value: Value; label: string }[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}
