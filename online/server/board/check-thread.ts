// The thread that re-runs solo races.

import { constants, getPriority, setPriority } from 'node:os';
import { answerWith } from '../thread.ts';
import { rerun } from './rerun.ts';

// On Linux this lowers the calling thread alone, so running races come first even on one core. Elsewhere it would
// lower them too.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

answerWith({ rerun });
