// What the picture costs at phone detail, with 15 riders in view at level 5, on each road's heaviest stretch.
import { ROAD_IDS } from '../../sim/setup.ts';
import { inStudio } from '../shots/studio.ts';
import { percentile, type Row, row } from './row.ts';

export function measure(): Promise<Row[]> {
  return inStudio(async (page) => {
    const rows: Row[] = [];
    const rides = [];
    for (const road of ROAD_IDS) {
      const ride = await page.evaluate((id) => studio.ride(id), road);
      rides.push(ride);
      rows.push(
        row(`${road}: draw calls, worst frame`, ride.calls, 'calls', 40),
        row(`${road}: triangles, worst frame`, ride.triangles, 'triangles', 120_000),
        row(`${road}: scene script per frame, p95`, percentile(ride.scriptMs, 0.95), 'ms', 2),
      );
    }
    const worst = (key: string, from = 0): number => Math.max(...rides.slice(from).map((ride) => ride[key]));
    const held = await page.evaluate(() => studio.tenRaces());
    return [
      ...rows,
      row('scene: first load, with textures and shaders', rides[0].loadMs, 'ms'),
      row('scene: load of another road', worst('loadMs', 1), 'ms'),
      row('scene: load of the same road', worst('restartMs'), 'ms', 300),
      row('scene: shaders compiled mid-race', worst('compiled'), 'shaders', 0),
      ...['geometries', 'textures', 'programs'].map((kind) =>
        row(`scene: ${kind} gained over ten races`, held[9][kind] - held[0][kind], kind, 0),
      ),
    ];
  }, 'spec/bench/scene-page.ts');
}
