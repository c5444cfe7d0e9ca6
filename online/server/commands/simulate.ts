// `hard-shoulder simulate`: a race of NPCs alone, with no picture, as fast as it will go.

import type { RaceEvent } from '../../../sim/events.ts';
import { EVENT_KINDS } from '../../../sim/events.ts';
import { createRace } from '../../../sim/race.ts';
import { DEFAULT_GRID, MAX_NPCS, ROAD_IDS, readSetup, type Setup } from '../../../sim/setup.ts';
import { hashWorld } from '../../../sim/snapshot.ts';
import { isOver, standings } from '../../../sim/standings.ts';
import { step } from '../../../sim/step.ts';
import { createWorld } from '../../../sim/world.ts';
import { type Command, columns, type Given } from './flags.ts';

const DEFAULTS: Setup = { road: ROAD_IDS[0], level: 1, seed: 1, people: [], npcs: DEFAULT_GRID, traffic: true };

interface Report {
  ticks: number;
  hash: number;
  /** The mean cost of a tick. */
  stepMicros: number;
  standings: { name: string; outcome: string; seconds: number | null }[];
  events: Record<string, number>;
}

function ride(setup: Setup): Report {
  const race = createRace(setup);
  const world = createWorld(race);
  const nobody: number[] = [];
  const events: RaceEvent[] = [];
  const startMs = performance.now();
  while (!isOver(world)) step(race, world, nobody, events);
  const micros = (performance.now() - startMs) * 1000;
  return {
    ticks: world.tick,
    hash: hashWorld(world),
    stepMicros: Number((micros / world.tick).toFixed(2)),
    standings: standings(race, world).map(({ name, outcome, seconds }) => ({ name, outcome, seconds })),
    events: Object.fromEntries(EVENT_KINDS.map((kind) => [kind, events.filter((event) => event.kind === kind).length])),
  };
}

function describe(report: Report): string {
  const places = report.standings.map(({ name, outcome, seconds }, index): [string, string] => [
    `${String(index + 1).padStart(2)}  ${name}`,
    outcome === 'finished' ? `${seconds?.toFixed(2)} s` : outcome,
  ]);
  const counts = Object.entries(report.events).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : []));
  const cost = `${report.ticks} ticks at ${report.stepMicros} µs each, ending on hash ${report.hash}`;
  return [columns(places), counts.join(', '), cost].join('\n\n');
}

export const simulate: Command = {
  takes: [],
  help: 'Run a race of NPCs, with no picture, and print how it went.',
  flags: {
    road: { takes: 'name', help: `${ROAD_IDS.join(', ')} (${DEFAULTS.road})` },
    level: { takes: 'number', help: `1 to 5 (${DEFAULTS.level})` },
    seed: { takes: 'number', help: `The same seed gives the same race (${DEFAULTS.seed})` },
    npcs: { takes: 'number', help: `1 to ${MAX_NPCS} (${DEFAULTS.npcs})` },
    json: { help: 'Print one JSON object' },
  },
  async run(given: Given): Promise<void> {
    const report = ride(readSetup(given, DEFAULTS));
    console.log(given.json ? JSON.stringify(report) : describe(report));
  },
};
