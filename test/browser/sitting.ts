import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Conversation } from '../../local/conversation.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { readPosition } from '../../local/position/position.ts';
import { buildPage } from '../../local/web/build.ts';
import { serve } from '../../local/web/serve.ts';
import { launchChromium } from './chromium.ts';

/** Only ends a hang. */
export const PATIENCE = { timeout: 90_000 };

/** Gives a suite a built page and a database, and returns a way to start a server on them for one test. */
export function withServers() {
  let folder = null;
  let database = null;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'spoken-solitaire-test-'));
    [database] = await Promise.all([openEmbedded(), buildPage(folder)]);
  });
  afterAll(async () => {
    await database?.close();
    await rm(folder, { recursive: true, force: true });
  });

  return async function startServer(position = undefined) {
    const options = { store: database.store, user: randomUUID(), seed: 1 };
    // The same player's terminal.
    const terminal = new Conversation(options);
    if (position) await terminal.setUp(readPosition(JSON.stringify(position), 1));
    const server = await serve({
      port: 0,
      pageFolder: pathToFileURL(folder + sep),
      converse: (viewport) => new Conversation({ ...options, viewport }),
    });
    onTestFinished(() => server.close());
    return { ...server, terminal };
  };
}

/** Gives a suite a browser, and returns a way to sit down at the page for one test. */
export function withBrowser() {
  const startServer = withServers();
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function sitDown(position = undefined, { prepare = undefined, ...device } = {}) {
    const server = await startServer(position);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...device });
    page.setDefaultTimeout(PATIENCE.timeout);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    // The renderer reports a property or an expression that it cannot use as a warning.
    page.on('console', (message) => /^[WE] /.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await prepare?.(page);
    await page.goto(server.url);
    const sitting = sittingAt(page, server);
    await sitting.settled();
    return sitting;
  };
}

function sittingAt(page, server) {
  const settled = () => page.locator('#stage[aria-busy=false]').waitFor();
  const button = (name) => page.getByRole('button', { name, exact: true });

  /** Does something that the skill will answer, and gives its words once the new table is drawn. */
  async function turn(action) {
    const [response] = await Promise.all([page.waitForResponse('**/turn'), action()]);
    await settled();
    return response.ok() ? (await response.json()).speech : response.text();
  }

  async function middleOf(name) {
    const { x, y, width, height } = await button(name).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Takes a card to a place, and does not let go. */
  async function carry(from, to) {
    const [start, end] = [await middleOf(from), await middleOf(to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
  }

  return {
    page,
    server,
    button,
    settled,
    turn,
    middleOf,
    carry,
    type: (line) =>
      turn(() =>
        page
          .locator('#line')
          .fill(line)
          .then(() => page.keyboard.press('Enter')),
      ),
    tap: (name) => turn(() => button(name).first().click()),
    drag: (from, to) => turn(() => carry(from, to).then(() => page.mouse.up())),
    /** What a screen reader finds on the table. */
    labels: () =>
      page
        .locator('#stage [aria-label]:visible')
        .evaluateAll((all) => all.map((element) => element.ariaLabel)),
    focused: () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id),
  };
}
