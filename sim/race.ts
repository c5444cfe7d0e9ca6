// All that follows from a set-up and never changes during the race: the course, the field, the grid, the traffic.

import { careerField } from './career/field.ts';
import type { Cast, Entrant } from './cast.ts';
import { GO_TICK, ticks } from './clock.ts';
import type { Weapon } from './frame.ts';
import { COP_LEATHERS, PEOPLE_LEATHERS } from './leathers.ts';
import { purpose, shuffled } from './random.ts';
import type { Machine } from './riding/drivetrain.ts';
import { arcadeField } from './rivals/arcade-field.ts';
import type { Temper } from './rivals/temper.ts';
import { buildCourse } from './road/build.ts';
import { ASPHALT_M, type Course } from './road/course.ts';
import { GRID_FRONT_M } from './road/roadside.ts';
import type { Level, Setup } from './setup.ts';
import { type CarPlan, planTraffic } from './traffic/plan.ts';

interface Outfit extends Machine {
  /** Multiplies the stamina that a blow takes. */
  heft: number;
  /** For a person: how the bike rides itself. */
  temper: Temper;
}

export interface Racer extends Entrant, Outfit {
  weapon: Weapon;
  start: { along: number; across: number };
}

/** What a way of playing decides. Everything else is the same in all of them. */
export interface Field {
  person: Outfit;
  cop: Outfit;
  npcs: Omit<Racer, 'kind' | 'start'>[];
}

export interface Race extends Cast {
  entrants: readonly Racer[];
  cars: readonly CarPlan[];
  /** How many entrants are people or NPCs. The rest are cops. */
  competitors: number;
  closingTick: number;
}

const GRID = purpose('grid');
const GRID_COLUMNS_M = [1.6, -1.6, 4.6, -4.6];
/** Each bike stands this far behind the one before it. */
const GRID_STAGGER_M = 2;
const CLOSING = { slowestMps: 30, graceS: 90 };
/** Where each level's cops start, as shares of the race. */
const COP_POSTS: Record<Level, readonly number[]> = {
  1: [0.3],
  2: [0.2, 0.5],
  3: [0.2, 0.5],
  4: [0.14, 0.32, 0.58],
  5: [0.14, 0.32, 0.58],
};
const COP_NAMES = ['Officer Pike', 'Officer Stroud', 'Sergeant Vane'];

/** One shape for every entrant, which keeps the rules that read them fast. */
function racer(kind: Racer['kind'], who: Omit<Racer, 'kind' | 'start'>, along: number, across: number): Racer {
  const { name, leathers, bike, drivetrain, heft, temper, weapon } = who;
  return { kind, name, leathers, bike, drivetrain, heft, temper, weapon, start: { along, across } };
}

export function createRace(setup: Setup, course: Course = buildCourse(setup)): Race {
  const field = setup.career ? careerField(setup, setup.career) : arcadeField(setup);
  const people = setup.people.map(({ name, leathers }) => ({
    ...field.person,
    name,
    leathers: PEOPLE_LEATHERS[leathers],
    weapon: 'none' as const,
  }));
  const competing = [...people, ...field.npcs];
  const slots = shuffled([...competing.keys()], setup.seed, GRID);
  const grid = competing.map((who, index) => {
    const along = GRID_FRONT_M - slots[index] * GRID_STAGGER_M;
    return racer(
      index < people.length ? 'person' : 'npc',
      who,
      along,
      GRID_COLUMNS_M[slots[index] % GRID_COLUMNS_M.length],
    );
  });
  const cops = (setup.traffic ? COP_POSTS[setup.level] : []).map((share, index) => {
    const bike = { ...field.cop.bike, shape: 'police' as const, variant: 0 };
    const cop = { ...field.cop, bike, name: COP_NAMES[index], leathers: COP_LEATHERS, weapon: 'club' as const };
    return racer('cop', cop, share * course.length, ASPHALT_M - 0.3);
  });
  return {
    setup,
    course,
    entrants: [...grid, ...cops],
    cars: planTraffic(setup, course),
    competitors: grid.length,
    closingTick: GO_TICK + ticks(course.length / CLOSING.slowestMps + CLOSING.graceS),
  };
}
