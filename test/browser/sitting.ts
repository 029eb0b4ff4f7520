import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { Conversation } from '../../local/conversation.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { readPosition } from '../../local/position/position.ts';
import { buildPage } from '../../local/web/build.ts';
import { serve } from '../../local/web/serve.ts';
import { launchChromium } from './chromium.ts';

/** Only ends a hang. */
export const PATIENCE = { timeout: 90_000 };

/** Gives a suite a server. `seat` puts a new player behind it, and gives that player's terminal. */
export function withServer() {
  let options = null;
  const site = {
    url: '',
    async seat(position = undefined) {
      options = { store: site.database.store, user: randomUUID(), seed: 1 };
      devices.clear();
      const terminal = new Conversation(options);
      if (position) await terminal.setUp(readPosition(JSON.stringify(position), 1));
      return terminal;
    },
  };
  const devices = new Map();
  function converse(viewport) {
    const device = () => {
      if (!devices.has(viewport)) devices.set(viewport, new Conversation({ ...options, viewport }));
      return devices.get(viewport);
    };
    return new Proxy({}, { get: (_, method) => device()[method].bind(device()) });
  }

  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), 'spoken-solitaire-test-'));
    [site.database] = await Promise.all([openEmbedded(), buildPage(folder)]);
    const server = await serve({ port: 0, pageFolder: pathToFileURL(folder + sep), converse });
    site.url = server.url;
    return async () => {
      await server.close();
      await site.database.close();
      await rm(folder, { recursive: true, force: true });
    };
  });
  return site;
}

/**
 * Gives a suite a browser, and returns a way to sit down at the page as a new player. Starting the renderer
 * takes seconds, so tests share one tab, except those that `prepare` a tab of their own.
 */
export function withBrowser() {
  const site = withServer();
  const faults = [];
  let browser = null;
  let shared = null;
  beforeAll(async () => {
    browser = await launchChromium();
    return () => browser.close();
  });

  async function openTab(prepare = undefined) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, hasTouch: true });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => faults.push(error.message));
    // The renderer reports a property or an expression that it cannot use as a warning.
    page.on('console', (message) => /^[WE] /.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    await prepare?.(page);
    const sitting = sittingAt(page);
    await sitting.turn(() => page.goto(site.url));
    return sitting;
  }

  return async function sitDown(position = undefined, prepare = undefined) {
    const terminal = await site.seat(position);
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    if (prepare) {
      const own = await openTab(prepare);
      onTestFinished(() => own.page.close());
      return { ...own, terminal };
    }
    if (shared) {
      await shared.page.unrouteAll();
      await shared.page.locator('#transcript').evaluate((log) => log.replaceChildren());
      await shared.turn(() => shared.page.selectOption('#screen', 'large'));
    }
    shared ??= await openTab();
    return { ...shared, terminal };
  };
}

function sittingAt(page) {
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
    button,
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
