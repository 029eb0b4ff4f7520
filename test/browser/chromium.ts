import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

const { CHROMIUM, PATH = '', CI } = process.env;
const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
const executablePath = CHROMIUM || onPath.find(isProgram);

const MISSING = 'No Chromium was found. Put it on PATH, or name it in CHROMIUM.';

/** Whether to skip the browser tests, which CI never does. */
export function lacksBrowser() {
  if (executablePath || CI === 'true') return false;
  process.stderr.write(`Skipping the browser tests. ${MISSING}\n`);
  return true;
}

export function launchChromium() {
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({ executablePath, args: QUIET });
}
