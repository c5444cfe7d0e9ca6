// Prometheus metrics, on a port of their own so that they are never public by accident.

import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Gauge, type Registry } from 'prom-client';

/** Each of `counts` becomes a gauge, read when it is scraped. */
export function metricsServer(metrics: Registry, counts: () => Record<string, number>): Server {
  collectDefaultMetrics({ register: metrics });
  new Gauge({
    name: 'hard_shoulder_now',
    help: 'What this node holds at this moment.',
    labelNames: ['of'],
    registers: [metrics],
    collect(): void {
      for (const [of, count] of Object.entries(counts())) this.set({ of }, count);
    },
  });
  return createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    metrics.metrics().then(
      (text) => response.writeHead(200, { 'Content-Type': metrics.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
}
