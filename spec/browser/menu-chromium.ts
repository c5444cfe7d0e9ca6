// Chromium for menus. Software WebGL would otherwise draw the page's cards and shadows too, at four times the cost.
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.ts';

export const menuOptions = { ...launchOptions, args: [...launchOptions.args, '--disable-gpu-compositing'] };

export function launchForMenus() {
  return chromium.launch(menuOptions);
}
