// Bundles a script, opens it in Chromium over a full-window canvas, and saves what it draws.
// The script's exports become `studio` in the page: see still.ts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'rolldown';
import { launchChromium } from '../browser/chromium.ts';

export async function inStudio<T>(work: (page: Page) => Promise<T>, script = 'spec/shots/still.ts'): Promise<T> {
  const { output } = await build({ input: resolve(script), write: false, output: { format: 'iife', name: 'studio' } });
  const font = resolve('node_modules/@fontsource/oswald/files/oswald-latin-600-normal.woff2');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.route('**/*', (route) =>
      route.request().url().endsWith('.woff2')
        ? route.fulfill({ path: font })
        : route.fulfill({
            contentType: 'text/html',
            body: '<style>@font-face{font-family:Oswald;font-weight:600;src:url(oswald.woff2)}body{margin:0}</style><canvas></canvas>',
          }),
    );
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: output[0].code });
    return await work(page);
  } finally {
    await browser.close();
  }
}

export function savePicture(path: string, dataUrl: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Buffer.from(dataUrl.split(',')[1], 'base64'));
}
