// Playwright's `test`, with the built game served by its own command. A test fails if a page logs an error.
import { test as base, expect } from '@playwright/test';
import { startGame } from './game.ts';
import { drawSparingly } from './sparing.ts';

export { expect };

export const test = base.extend({
  /** One server for each worker. `page.goto('/')` opens it. */
  game: [
    async ({ playwright: _ }, use) => {
      const game = await startGame();
      await use(game);
      await game.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ game }, use) => use(game.url),

  /** Push a RegExp here for each error that the test means to cause. */
  expectedErrors: ({ playwright: _ }, use) => use([]),

  /** Call with any further context to have its pages watched too. */
  watchErrors: async ({ expectedErrors }, use) => {
    const errors = [];
    await use((context) => {
      context.on('weberror', (error) => errors.push(String(error.error().stack || error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
    });
    expect(errors.filter((error) => !expectedErrors.some((expected) => expected.test(error)))).toEqual([]);
  },
  context: async ({ context, watchErrors }, use) => {
    watchErrors(context);
    await drawSparingly(context);
    await use(context);
  },

  /** Opens a page in a fresh profile, as another player or another device. */
  newPlayer: async ({ browser, baseURL, viewport, watchErrors }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, viewport, ...options });
      contexts.push(context);
      watchErrors(context);
      await drawSparingly(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
