// Arcade's field: everyone on the level's bike, and NPCs who differ only in skill and what they carry (O2, S6, C10).

import { NPC_LEATHERS } from '../leathers.ts';
import { lerp } from '../maths.ts';
import type { Field } from '../race.ts';
import { purpose, random, shuffled } from '../random.ts';
import { arcadeMachine } from '../riding/arcade-bikes.ts';
import { levelShare, type Setup } from '../setup.ts';
import { ARMED_SHARE, arcadeTemper } from './arcade-temper.ts';

const NAMING = purpose('naming');
const ARMING = purpose('arming');

// biome-ignore format: a list of names
const NAMES = [
  'Gasket', 'Magpie', 'Tarmac', 'Dutch', 'Halo', 'Sprocket', 'Juniper', 'Brick', 'Coyote', 'Marlin',
  'Pepper', 'Deacon', 'Flint', 'Mako', 'Rook', 'Tallow', 'Nettle', 'Buckshot', 'Cricket', 'Domino',
  'Ember', 'Gravel', 'Hatchet', 'Indigo', 'Knuckle', 'Lariat', 'Mesa', 'Nickel', 'Otter',
];
const CHAIN_SHARE = 0.35;
const LEAST_SKILL = 0.4;

/** Skill is dealt, not drawn, so that every field has its aces and its tail. */
function skillOf(npc: number, npcs: number): number {
  return lerp(LEAST_SKILL, 1, (npc + 0.5) / npcs);
}

export function arcadeField({ seed, level, npcs }: Setup): Field {
  const machine = arcadeMachine(level);
  const dealt = shuffled([...NAMES.keys()], seed, NAMING).slice(0, npcs);
  const armedShare = lerp(...ARMED_SHARE, levelShare(level));
  return {
    person: { ...machine, heft: 1, temper: arcadeTemper(level, 0) },
    cop: { ...machine, heft: 1, temper: arcadeTemper(level, 1, 1) },
    npcs: dealt.map((who, npc) => {
      const draw = random(seed, ARMING, npc) / armedShare;
      return {
        ...machine,
        name: NAMES[who],
        leathers: NPC_LEATHERS[who],
        weapon: draw >= 1 ? 'none' : draw < CHAIN_SHARE ? 'chain' : 'club',
        heft: 1,
        temper: arcadeTemper(level, skillOf(npc, npcs)),
      };
    }),
  };
}
