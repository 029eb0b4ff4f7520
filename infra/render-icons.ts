// Draws the two PNG files that the skill store wants from assets/icon.svg.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findProgram } from './deploy/shell.ts';

const SIZES = [108, 512];
const ASSETS = new URL('../assets/', import.meta.url);

const executablePath = findProgram('chromium', process.env);
if (!executablePath) {
  console.error('`chromium` is not on the PATH, and drawing the icons needs it.');
  process.exit(1);
}

const browser = await chromium.launch({ executablePath });
try {
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.goto(new URL('icon.svg', ASSETS).href);
    await page.screenshot({
      path: fileURLToPath(new URL(`images/icon-${size}.png`, ASSETS)),
      omitBackground: true,
    });
  }
} finally {
  await browser.close();
}
