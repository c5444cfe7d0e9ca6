// The bike on show, turning. Its code is fetched only now, and the shop still trades without it.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ShopBike } from '../../../sim/career/bikes.ts';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import type { Showroom } from '../../scene/showroom.ts';

export function Turntable({ bike, leathers }: { bike: ShopBike; leathers: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState<Showroom>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    let opened: Showroom | undefined;
    import('../../scene/showroom.ts')
      .then(({ openShowroom }): void => {
        if (!canvas.current) return;
        opened = openShowroom(canvas.current);
        setRoom(opened);
      })
      .catch((error: Error) => setFailure(error.message));
    return (): void => opened?.close();
  }, []);
  useEffect(() => room?.show(bike, PEOPLE_LEATHERS[leathers]), [room, bike, leathers]);
  if (failure) return <p role="status">The bike cannot be drawn: {failure}</p>;
  return <canvas ref={canvas} role="img" aria-label={bike.name} />;
}
