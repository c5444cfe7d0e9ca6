// Runs in the studio's page: photographs places on the roads through the chase camera.
import type { Detail } from '../../app/scene/detail.ts';
import { carry, packOf, raceOn, type View } from './pack.ts';
import { CHASE, load, photograph, sheet } from './still.ts';

async function view(place: View, width: number, height: number, detail: Detail = 'high'): Promise<HTMLCanvasElement> {
  const { along, across } = place;
  const race = raceOn({ ...place, npcs: across === undefined ? undefined : 0 });
  await load(race, width, height, detail);
  const frame = carry(race, packOf(race), along);
  const [{ bike, body }] = frame.riders;
  bike.across = body.across = across ?? bike.across;
  return photograph(frame, { ...CHASE, dash: false });
}

export async function contactSheet(
  places: View[],
  width: number,
  height: number,
  columns: number,
  detail?: Detail,
): Promise<string> {
  const pictures = [];
  for (const place of places) pictures.push(await view(place, width, height, detail));
  return sheet(pictures, columns).toDataURL();
}
