// What the picture costs at phone detail, on each road's heaviest stretch at level 5, with the field close ahead.
import { ROAD_IDS } from '../../sim/setup.ts';
import { inStudio } from '../shots/studio.ts';
import { percentile, type Row, row } from './row.ts';

const SIZES = [
  { people: 1, npcs: 14 },
  { people: 8, npcs: 29 },
];
/** What the engine itself keeps as it warms up: compiled code and caches. */
const HEAP_NOISE_KB = 100;

async function memory(page): Promise<Row[]> {
  const devtools = await page.context().newCDPSession(page);
  async function heldKb(work: string, metres: number): Promise<number> {
    await page.evaluate(([work, metres]) => studio[work](metres), [work, metres]);
    // The second pass frees the buffers of what the first collected.
    for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1000;
  }
  const long = await heldKb('finish', 30_000);
  const short = await heldKb('finish', 8000);
  const warm = await heldKb('rideOn', 1000);
  return [
    row('scene: memory at the end of 8 km', short / 1000, 'MB'),
    row(
      "scene: memory at the end of 30 km, with the longer road's own data",
      long / 1000,
      'MB',
      Math.ceil(short / 1000) + 1,
    ),
    row('scene: heap growth over 3 km', (await heldKb('rideOn', 3000)) - warm, 'kB', HEAP_NOISE_KB),
  ];
}

export function measure(): Promise<Row[]> {
  return inStudio(async (page) => {
    const roads = [];
    for (const road of ROAD_IDS) roads.push(await page.evaluate((asked) => studio.ride(...asked), [road, SIZES]));
    const rows = roads.flatMap((rides, road) =>
      rides.flatMap(({ calls, triangles, scriptMs }, size) => {
        const name = `${ROAD_IDS[road]}, ${SIZES[size].people + SIZES[size].npcs} riders`;
        return [
          row(`${name}: draw calls`, calls, 'calls', 40),
          row(`${name}: triangles`, triangles, 'triangles', 120_000),
          row(`${name}: scene script per frame, p95`, percentile(scriptMs, 0.95), 'ms', 2),
        ];
      }),
    );
    const [first, ...later] = roads.map(([ride]) => ride.loadMs);
    return [
      ...rows,
      row('scene: shaders compiled mid-race', Math.max(...roads.flat().map(({ compiled }) => compiled)), 'shaders', 0),
      ...(await memory(page)),
      row(
        'scene: script per frame, median',
        percentile(
          roads.flat().flatMap(({ scriptMs }) => scriptMs),
          0.5,
        ),
        'ms',
      ),
      row('scene: first load, with textures and shaders', first, 'ms'),
      row('scene: load of another road, slowest', Math.max(...later), 'ms'),
      row('scene: load of the same road', await page.evaluate(() => studio.restartMs()), 'ms', 300),
    ];
  }, 'spec/bench/scene-page.ts');
}
