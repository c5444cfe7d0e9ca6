// The real server as a process of its own, with races short enough to wait for. Its options come as JSON.

import { createLog } from '../../online/server/log.ts';
import { DEFAULT_OPTIONS } from '../../online/server/options.ts';
import { startServer } from '../../online/server/server.ts';

const { url } = await startServer({ ...DEFAULT_OPTIONS, port: 0, ...JSON.parse(process.argv[2]) }, createLog('info'));
process.stderr.write(`running at ${url}\n`);
