// What the built service worker stores, read from the list that the build wrote into it.
import { readFileSync } from 'node:fs';

export function precachedFiles() {
  return [...readFileSync('dist/site/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
}
