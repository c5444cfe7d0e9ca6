// `npm run shots`: contact sheets of the real game, written to .shots/.
import { findTopics, runTopic } from '../topics.ts';

for (const topic of findTopics('spec/shots', 'shoot', process.argv.slice(2)))
  await runTopic('spec/shots', 'shoot', topic);
console.log('The pictures are in .shots/');
