// The thread that talks to the database, so that a slow query or disk never holds up a tick.

import { workerData } from 'node:worker_threads';
import { answerWith } from '../thread.ts';
import { openDatabase } from './database.ts';
import { storeOn } from './queries.ts';

answerWith(storeOn(await openDatabase(workerData)));
