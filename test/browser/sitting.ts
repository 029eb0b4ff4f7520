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
import { serve } from '../../local/web/server.ts';
import { launchChromium } from './chromium.ts';

/** Only ends a hang. */
export const PATIENCE = { timeout: 90_000, interval: 20 };
export const WINDOW = { width: 1000, height: 620 };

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
  /** A tab keeps its place in the server, and gets a new conversation with each new player. */
  function converse(viewport) {
    const tab = {};
    const device = () => {
      if (!devices.has(tab)) devices.set(tab, new Conversation({ ...options, viewport }));
      return devices.get(tab);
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

/** Stands in for Web Speech and counts notes. `voice.heard` is what the microphone will hear; null is a silence. */
function fakeSound() {
  window.voice = { said: [], heard: [], listens: 0, notes: 0 };
  OscillatorNode.prototype.start = () => voice.notes++;
  OscillatorNode.prototype.stop = () => {};
  speechSynthesis.speak = (utterance) => {
    voice.said.push({ text: utterance.text, rate: utterance.rate });
    setTimeout(() => utterance.onend());
  };
  window.SpeechRecognition = class {
    start() {
      voice.listens += 1;
      const next = voice.heard.shift();
      setTimeout(() => {
        if (next?.error) this.onerror(next);
        else if (next) this.onresult({ results: [[{ transcript: next }]] });
        this.onend();
      });
    }
    abort() {}
  };
}

/**
 * Gives a suite a browser, and returns a way to sit down at the page as a new player. Starting the renderer
 * takes seconds, so tests share one tab.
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

  async function openTab() {
    const page = await browser.newPage({ viewport: WINDOW, hasTouch: true, reducedMotion: 'reduce' });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on('pageerror', (error) => faults.push(error.message));
    // The renderer reports a property or an expression that it cannot use as a warning.
    page.on('console', (message) => /^[WE] /.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    await page.addInitScript(fakeSound);
    const sitting = sittingAt(page, await page.context().newCDPSession(page));
    await sitting.turn(() => page.goto(site.url));
    return sitting;
  }

  return async function sitDown(position = undefined) {
    const terminal = await site.seat(position);
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    if (shared) {
      await shared.page.unrouteAll();
      await shared.turn(() =>
        shared.page.evaluate(() => {
          document.getElementById('transcript').replaceChildren();
          document.getElementById('screen').value = '';
          document.getElementById('reopen').click();
        }),
      );
    }
    shared ??= await openTab();
    return { ...shared, terminal };
  };
}

export function sittingAt(page, devtools) {
  const settled = () =>
    page.waitForFunction(() => document.getElementById('stage').ariaBusy === 'false', null, { polling: 10 });
  const button = (name) => page.getByRole('button', { name, exact: true });
  /** Each press carries its own time, so that the speed of the machine never decides what is a double click. */
  let seconds = Date.now() / 1000;

  /** Does something that the skill will answer, and gives its words once the new table is drawn. */
  async function turn(action) {
    const [response] = await Promise.all([page.waitForResponse('**/turn'), action()]);
    await settled();
    return response.ok() ? (await response.json()).speech : response.text();
  }

  /** Found in the page, since a search by role takes as long as a drawing. */
  async function middleOf(name) {
    const middle = await page.waitForFunction(
      (name) => {
        const { x, y, width, height } =
          [...document.querySelectorAll('[role=button], button')]
            .find((one) => one.offsetParent && (one.ariaLabel ?? one.textContent) === name)
            ?.getBoundingClientRect() ?? {};
        return width && { x: x + width / 2, y: y + height / 2 };
      },
      name,
      { polling: 10 },
    );
    return middle.jsonValue();
  }

  function mouse(type, at, after = 0) {
    seconds += after;
    return devtools.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      button: 'left',
      clickCount: 1,
      timestamp: seconds,
    });
  }

  function finger(type, ...touchPoints) {
    seconds += 1;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: seconds });
  }

  /** A place is a button's name or a point. */
  const pointOf = (place) => (place.x === undefined ? middleOf(place) : place);

  async function click(place, after = 1) {
    const at = await pointOf(place);
    await Promise.all([mouse('mousePressed', at, after), mouse('mouseReleased', at)]);
  }

  /** Takes a card to a place, and gives the way to let go. */
  async function carry(from, to) {
    const [start, end] = [await pointOf(from), await pointOf(to)];
    await mouse('mousePressed', start, 1);
    await mouse('mouseMoved', end);
    return () => mouse('mouseReleased', end);
  }

  return {
    page,
    button,
    turn,
    settled,
    middleOf,
    click,
    finger,
    carry,
    type: (line) =>
      turn(() =>
        page
          .locator('#line')
          .fill(line)
          .then(() => page.keyboard.press('Enter')),
      ),
    tap: (name) => turn(() => click(name)),
    drag: async (from, to) => turn(await carry(from, to)),
    /** What a screen reader finds on the table. */
    labels: () =>
      page.evaluate(() =>
        [...document.querySelectorAll('#stage [aria-label]')]
          .filter((one) => one.offsetParent)
          .map((one) => one.ariaLabel),
      ),
    focused: () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
  };
}
