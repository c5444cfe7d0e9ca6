// The thread that the works run on.

import { type Delivery, type Order, worksRunBy } from './works.ts';

// Unlike a timer, a message comes with no least delay.
const { port1, port2 } = new MessageChannel();

function later(work: () => void): void {
  port1.onmessage = work;
  port2.postMessage(null);
}

function deliver(delivery: Delivery): void {
  const pieces = delivery.type === 'parcel' ? Object.values(delivery.parcel.pieces) : [];
  const transfer = pieces.flatMap(({ floats, fine, coarse }) => [floats.buffer, fine.buffer, coarse.buffer]);
  postMessage(delivery, { transfer });
}

const take = worksRunBy(later)(deliver);
addEventListener('message', ({ data }: MessageEvent<Order>) => take(data));
