// Any well-formed request, whether or not it is its turn.

import fc from 'fast-check';
import { POOLS } from '../../../online/protocol/lobby.ts';
import type { Request } from '../../../online/protocol/lobby-requests.ts';
import { LEVELS, MAX_NPCS, ROAD_IDS } from '../../../sim/setup.ts';

const course = { road: fc.constantFrom(...ROAD_IDS), level: fc.constantFrom(...LEVELS) };
const npcs = fc.nat(MAX_NPCS);
const plan = fc.record({ ...course, npcs, traffic: fc.boolean() });
const vote = fc.record({ ...course, pool: fc.constantFrom(...POOLS), npcs: fc.option(npcs) });
const of = (type: Request['type'], fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }) as fc.Arbitrary<Request>;

export function requests(codes: string[]) {
  return fc.oneof(
    { weight: 4, arbitrary: of('queue', { vote }) },
    { weight: 4, arbitrary: of('accept') },
    { weight: 3, arbitrary: of('join', { code: fc.constantFrom(...codes), reopen: fc.option(plan) }) },
    ...(['unqueue', 'start', 'leave-room', 'give-up-seat'] as const).map((type) => of(type)),
    of('host', { plan }),
    of('plan', { plan }),
    of('away', { away: fc.boolean() }),
    of('name', { name: fc.string({ maxLength: 16 }) }),
    of('live', { page: fc.option(fc.nat()) }),
  );
}
