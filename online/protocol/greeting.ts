// The part of every hello that never changes, so that an app of any release can be told that it is out of date.

import * as v from 'valibot';
import { RULES_VERSION } from '../../sim/version.ts';
import { PROTOCOL_VERSION } from './version.ts';

export const Versions = v.object({ protocol: v.number(), rules: v.number() });

export function versionFault(hello: unknown): 'malformed' | 'outdated' | null {
  if (!v.is(Versions, hello)) return 'malformed';
  return hello.protocol === PROTOCOL_VERSION && hello.rules === RULES_VERSION ? null : 'outdated';
}
