// `hard-shoulder serve`. The log goes to standard output, and words for the host to standard error.

import { renderANSI } from 'uqr';
import { createLog, type Log } from '../log.ts';
import { EVERY_ADDRESS } from '../options.ts';
import { version } from '../release.ts';
import { type RunningServer, startServer, urlOf } from '../server.ts';
import { nameOfDatabase, placeOfDatabase } from '../store/place.ts';
import type { Command, Given } from './flags.ts';
import { lanAddress, lanCertificate } from './lan.ts';
import { readLogLevel, readServeOptions, SERVE_FLAGS } from './serve-flags.ts';

/** npm passes on the Ctrl-C that the terminal has already sent here, and that is not a second request. */
const ECHO_MS = 500;

/** Resolves when the server has stopped: after its races on the first signal, and at once on a second. */
async function runUntilSignalled(server: RunningServer, log: Log): Promise<void> {
  const signal = (): Promise<void> => new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await signal();
  const { races } = server.online.counts();
  log.info({ event: 'draining', races });
  if (races > 0) console.error(`Waiting for ${races} running to finish. Press Ctrl-C again to stop at once.`);
  const again = new Promise((resolve) => setTimeout(resolve, ECHO_MS)).then(signal);
  await Promise.race([server.drain(), again]);
  await server.stop();
  log.info({ event: 'stopped' });
}

async function run(given: Given): Promise<void> {
  const options = readServeOptions(given);
  const log = createLog(readLogLevel(given));
  const lanHost = given.lan && (EVERY_ADDRESS.includes(options.host) ? lanAddress() : options.host);
  const selfSigned = lanHost && !options.tls;
  if (selfSigned) options.tls = await lanCertificate(options.dataDir, lanHost);

  const server = await startServer(options, log);
  // Only now is the port certain.
  if (lanHost) options.publicUrl ??= urlOf({ ...options, host: lanHost }, server.port);
  const stopped = runUntilSignalled(server, log);

  const lines = [`Hard Shoulder is running at ${server.url}`, `Data: ${nameOfDatabase(placeOfDatabase(options))}`];
  if (options.publicUrl) lines.push(`Friends join at ${options.publicUrl}`);
  else if (!given.host) lines.push('Only this machine can open it. For friends, add --lan or see --help.');
  if (lanHost && options.publicUrl) lines.push(renderANSI(options.publicUrl, { border: 2 }));
  if (selfSigned) lines.push('The certificate is self-signed: browsers warn once, and will not install the game.');
  console.error(lines.join('\n'));
  log.info({ event: 'listening', port: server.port, metricsPort: server.metricsPort, version });
  await stopped;
  // A library's stray timer or socket must not outlive the stop.
  process.exit();
}

export const serve: Command = {
  takes: [],
  help: 'Serve the game, and host its online races and boards.',
  flags: SERVE_FLAGS,
  run,
};
