import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { savedGame } from '../../lambda/play/player.ts';
import { renderScene } from '../../lambda/screen/render.ts';
import { CAT_AND_MOUSE, KLONDIKE } from '../screen/positions.ts';
import { gallery, viewportOf } from '../screen/scenes.ts';
import { klondike } from '../support/positions.ts';
import { lacksBrowser } from './chromium.ts';
import { PATIENCE, WINDOW, withBrowser } from './sitting.ts';

const NINE = 'Column 1, nine of hearts';
const ACE = 'Column 4, ace of spades';

/** How many cards are in the air, and how many of those that lie on the table have left their place. */
function cardsInMotion(page) {
  return page.evaluate(() => {
    const isMoved = (element) => !new DOMMatrix(getComputedStyle(element).transform).isIdentity;
    const cards = [...document.querySelectorAll('#stage svg')]
      .map((drawing) => drawing.parentElement)
      .filter((card) => card.checkVisibility({ opacityProperty: true }));
    return cards.filter((card) => isMoved(card) || isMoved(card.parentElement)).length;
  });
}

async function seriousFindings(page) {
  if (await page.evaluate(() => !window.axe))
    await page.evaluate(
      await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    );
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The labels of the buttons that no arrow keys lead to. */
function outOfReach() {
  const all = [...document.querySelectorAll('#stage [role=button]')].filter((one) => one.offsetParent);
  const reached = new Set([all[0]]);
  for (const from of reached) {
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
      from.focus();
      from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      reached.add(document.activeElement);
    }
  }
  return all.filter((one) => !reached.has(one)).map((one) => one.ariaLabel);
}

describe.skipIf(lacksBrowser())('the page, in Chromium', () => {
  const sitDown = withBrowser();

  test('a first visit chooses a game and its options by touch, and the menu leads to the other', async () => {
    const { page, tap, click, button, labels } = await sitDown();
    await click('Play Klondike');
    await click('Draw: One');
    await button('Draw: Three').waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await tap('Deal Klondike');
    expect(await labels()).toContain('Score 0, draw 3');
    for (const name of ['Menu', 'Deal number', 'Digit 5: 0', 'Digit 6: 0', 'Digit 6: 1']) await click(name);
    await tap('Play that deal');
    expect(await page.locator('body').innerText()).toContain('number twelve?');
    await tap('No');

    for (const name of ['Menu', 'Other games', 'Play Cat and Mouse', 'Players: 2', 'Players: 3'])
      await click(name);
    expect(await labels()).not.toContain('Stock, 24 cards. Draw');
    await tap('Deal Cat and Mouse');
    expect(await labels()).toContain("Badger's discard 1, empty");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('Klondike is played by typing, clicking and dragging', async () => {
    const { type, turn, button, drag, labels } = await sitDown(KLONDIKE);
    expect(await type('queen of spades to column five')).toMatch(/queen of spades/i);
    expect(await labels()).toContain('Column 5, queen of spades, last move');

    // A tap would have chosen column two.
    await drag(NINE, 'Column 3, ten of spades');
    expect(await labels()).toContain('Column 3, eight of spades, last move');
    // A click with no mouse, as assistive software sends.
    await turn(() => button('Stock, 30 cards. Draw').dispatchEvent('click'));
    await drag('Column 5, king of diamonds', 'Column 6, empty');
    expect(await labels()).toEqual(
      expect.arrayContaining(['Waste, seven of diamonds', 'Column 6, king of diamonds, last move']),
    );
  });

  test('Cat and Mouse is played by keys, taps and drags, and the focus stays in the hand', async () => {
    const { page, turn, button, focused, tap, drag, labels } = await sitDown(CAT_AND_MOUSE);
    await button('Hand, 3').focus();
    for (let press = 0; press < 2; press++) await turn(() => page.keyboard.press('Enter'));
    expect(await focused()).toBe('Hand, 6');
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('dashed');

    await tap('Your stock, 4, 10 left');
    await drag('Discard 1, 5, on 11', 'Build 4, needs 5');
    expect(await labels()).toEqual(
      expect.arrayContaining(['Build 1, needs 5', 'Build 4, needs 6, last move', 'Your stock, 12, 9 left']),
    );

    await tap('Hand, 9');
    expect(await labels()).toEqual(expect.arrayContaining(['Hand, 9, picked up', 'Hand, 9']));
    expect(await tap('Discard 2, empty')).toMatch(/Mouse/);
    expect(await labels()).toContain('Discard 2, 9, last move');
  });

  test('a run follows the mouse, and slides back with a reason from where it does not fit', async () => {
    const { page, carry, middleOf, turn, labels } = await sitDown(KLONDIKE);
    const letGo = await carry(NINE, 'Column 7, three of clubs');
    await expect.poll(() => cardsInMotion(page), PATIENCE).toBe(2);
    expect(await turn(letGo)).toMatch(/three of clubs|red two/i);
    expect(await cardsInMotion(page)).toBe(0);
    // So quick that it begins and ends between two frames.
    const flick = (way) => {
      for (const [type, { x, y }] of way)
        document.querySelector('.view').dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y }));
    };
    const [from, to] = await Promise.all([NINE, 'Menu'].map(middleOf));
    const way = [
      ['mousedown', from],
      ['mousemove', to],
      ['mouseup', to],
    ];
    expect(await turn(() => page.evaluate(flick, way))).toBe('No pile there takes a card.');
    expect(await labels()).toContain(NINE);
  });

  test('a finger taps and drags, and a drop lands where most of the card is', async () => {
    const { page, turn, finger, button, middleOf, labels } = await sitDown(KLONDIKE);
    const ace = await middleOf(ACE);
    await turn(() => finger('touchStart', ace).then(() => finger('touchEnd')));
    const [nine, ten] = await Promise.all(
      [NINE, 'Column 3, ten of spades'].map((name) => button(name).boundingBox()),
    );
    await turn(async () => {
      // Held by its left edge, with the finger ending over column two, which would take it too.
      await finger('touchStart', { x: nine.x + 3, y: nine.y + 9 });
      await finger('touchMove', { x: ten.x - ten.width * 0.3, y: ten.y + 30 });
      await finger('touchEnd');
    });
    expect(await labels()).toEqual(
      expect.arrayContaining(['Spades foundation, ace of spades', 'Column 3, nine of hearts, last move']),
    );
    expect(await page.locator('#transcript .skill').count()).toBe(3);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe('none');
  });

  test('a double click is one move, and quick taps on the stock all count', async () => {
    const { page, terminal, tap, click, carry, middleOf, labels, settled } = await sitDown(KLONDIKE);
    const steps = async () => savedGame(await terminal.player(), 'klondike').steps.length;
    const [stock, undo] = await Promise.all(['Stock, 30 cards. Draw', 'Undo'].map(middleOf));
    // The last tap begins on one table, and ends when the next is ready.
    await click(stock);
    await click(stock, 0.1);
    const letGo = await carry(stock, stock);
    await page.locator('#transcript .skill').nth(1).waitFor();
    await letGo();
    await expect.poll(labels, PATIENCE).toContain('Stock, 27 cards. Draw');
    await settled();
    // The second click lands on the next table.
    await tap(undo);
    await click(undo, 0.3);
    await tap('Hint');
    expect(await steps()).toBe(2);
    expect(await page.locator('#transcript .skill').count()).toBe(6);
  });

  test('a stopped server shows on the table, keeps the line, and is asked again for the same move', async () => {
    const { page, terminal, labels } = await sitDown(KLONDIKE);
    // The move is made, and its reply is lost.
    await page.route('**/turn', (route) => route.fetch().then(() => route.abort()));
    await page.locator('#line').fill('draw');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').getByText('not answering').waitFor();
    await page.keyboard.press('Enter');
    expect(await page.locator('#line').inputValue()).toBe('draw');
    await page.unrouteAll({ behavior: 'wait' });
    await expect.poll(labels, PATIENCE).toContain('Stock, 29 cards. Draw');
    expect(await page.locator('#line').inputValue()).toBe('');
    expect(savedGame(await terminal.player(), 'klondike').steps).toHaveLength(1);
  });

  test('a win has its sound, and No to another game takes the question away', async () => {
    const last = klondike({
      columns: ['KS', '', '', '', '', '', ''],
      foundations: { S: 12, H: 13, D: 13, C: 13 },
    });
    const { page, tap, button } = await sitDown(last);
    const notes = () => page.evaluate(() => voice.notes);
    const before = await notes();
    expect(await tap('Column 1, king of spades')).toMatch(/Play again\?$/);
    expect(await notes()).toBeGreaterThan(before);
    await tap('No');
    expect(await page.locator('#stage').evaluate(({ inert }) => inert)).toBe(true);
    await tap('Open the table');
    expect(await button('Open the table').count()).toBe(0);
  });

  test('the table fills a phone and follows its turning, with the held card and no word', async () => {
    const { page, turn, tap, middleOf } = await sitDown(CAT_AND_MOUSE);
    await tap('Hand, 6');
    const turnTo = async (size) => {
      await turn(() => page.setViewportSize(size));
      const [hint, menu] = await Promise.all(['Hint', 'Menu'].map(middleOf));
      const { width, height } = await page.locator('.view').boundingBox();
      return [width, height, hint.x === menu.x ? 'down' : 'across'];
    };
    expect(await turnTo({ width: 390, height: 720 })).toEqual([390, 668, 'across']);
    expect(await turnTo({ width: 844, height: 390 })).toEqual([800, 390, 'down']);
    expect(await page.locator('#transcript .skill').count()).toBe(2);
    // A touch finds its place on a page that has been scrolled.
    await page.evaluate(() => scrollTo(0, 90));
    expect(await tap('Hand, 6, picked up')).toBe('Put back.');
    await turnTo(WINDOW);
  });

  test('the keyboard alone opens the menu, turns on pick and place, and moves a card', async () => {
    const { page, turn, button, focused, labels } = await sitDown(KLONDIKE);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return focused();
    };
    await button('Stock, 30 cards. Draw').focus();
    await page.locator('#screen').focus();
    expect(await press('Tab')).toBe('Stock, 30 cards. Draw');
    expect(await press('Tab')).toBe('Transcript');
    expect(await press('Shift+Tab', 'ArrowRight')).toBe(NINE);
    expect(await press('ArrowDown')).toBe('Column 1, eight of spades');

    await press('ArrowDown', ...Array(4).fill('ArrowRight'), 'Enter');
    await expect.poll(focused, PATIENCE).toBe('New game');
    await press('Escape');
    await expect.poll(focused, PATIENCE).toBe('Menu');
    await press('Enter');
    await expect.poll(focused, PATIENCE).toBe('New game');
    await press(...Array(5).fill('ArrowDown'), 'Enter');
    await expect.poll(focused, PATIENCE).toBe('Detail: Normal');
    await press('ArrowDown', 'ArrowRight', 'Enter');
    await expect.poll(focused, PATIENCE).toBe('Pick and place: On');
    expect(await press(...Array(4).fill('ArrowDown'))).toBe('Done');
    await turn(() => press('Enter'));
    expect(await focused()).toBe('Menu');

    await button(NINE).focus();
    await turn(() => press('Space'));
    expect(await focused()).toBe(`${NINE}, picked up`);
    expect(await press('ArrowRight', 'ArrowRight')).toMatch(/^Column 3/);
    await turn(() => press('Enter'));
    expect(await labels()).toContain('Column 3, nine of hearts, last move');
  });

  test('typed text stays text, and trouble is told in the transcript', async () => {
    const { page, type } = await sitDown(KLONDIKE);
    const markup = '<img src=x onerror="alert(1)"> & <b>bold</b>';
    await type(markup);
    expect(await page.getByRole('log').locator('.player').textContent()).toBe(markup);
    expect(await page.getByRole('log').locator('img, b').count()).toBe(0);
    expect(await type('a'.repeat(1001))).toMatch(/at most 1,000 characters/);
    await type('a'.repeat(20_000));
    await page.getByRole('log').getByText('at most 16 KB').waitFor();
  });

  test('it listens and speaks as an Echo does, and shuts the microphone after two silences', async () => {
    const heard = ['talk faster', 'draw', null, null, { error: 'not-allowed' }];
    const { page, button, labels } = await sitDown(KLONDIKE);
    await page.evaluate((heard) => Object.assign(voice, { heard }), heard);
    expect(await page.evaluate(() => voice.listens)).toBe(0);
    await button('Listen').click();
    await page.waitForFunction(() => voice.listens === 4 && document.querySelector('[aria-pressed=false]'));
    await expect.poll(labels, PATIENCE).toContain('Waste, seven of diamonds, last move');
    const { said } = await page.evaluate(() => voice);
    expect(said.findLast(({ text }) => /seven of diamonds/i.test(text)).rate).toBeCloseTo(1.2);

    await button('Listen').click();
    await page.getByRole('log').getByText('not allowed to use the microphone').waitFor();
  });

  test('every kind of scene is drawn with no warning, its caption as written, and all in reach of the arrow keys', async () => {
    const { page, turn, labels } = await sitDown();
    const caption = `@one <b>two</b> & \${1 + 2}`;
    // A screen never follows itself.
    const screens = 'round large round upright small large small round upright large'.split(' ');
    for (const [index, scene] of Object.values(gallery()).entries()) {
      const screen = screens[index % screens.length];
      const drawing = renderScene(scene, { stamp: 1, caption, viewport: viewportOf(screen) });
      await page.route('**/turn', (route) =>
        route.fulfill({ json: { speech: '', reprompt: null, sounds: [], drawing } }),
      );
      await turn(() => page.selectOption('#screen', screen));
      expect(await labels()).toHaveLength(drawing.datasources.table.board.targets.length + 1);
      expect(await page.evaluate(outOfReach), screen).toEqual([]);
      // Where the lines break depends on the computer's fonts.
      const unspaced = (text) => text.replace(/\s/g, '');
      expect(unspaced(await page.locator('#stage').innerText())).toContain(unspaced(caption));
    }
  });

  test('a browser with no Web Speech says so', async () => {
    const { page } = await sitDown();
    const bare = await page.context().browser().newPage();
    // The renderer is left out, since it takes seconds to start.
    await bare.route('**/apl.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: `for (const name of ['SpeechRecognition', 'webkitSpeechRecognition', 'speechSynthesis']) delete window[name];
          window.AplRenderer = { initEngine: () => new Promise(() => {}) };`,
      }),
    );
    await bare.goto(page.url());
    await bare.getByRole('log').getByText('Welcome').waitFor();
    expect(await bare.locator('#audio').textContent()).toMatch(/no speech recognition/);
    expect(await bare.locator('#microphone').isHidden()).toBe(true);
    await bare.close();
  });

  // Last, since a tab's clock cannot be given back.
  test('with the clock held: a shake, a slow reply, a long caption and a flight', async () => {
    const { page, turn, click, labels, settled } = await sitDown(CAT_AND_MOUSE);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const run = (ms) => page.clock.runFor(ms);
    const tap = (name) => turn(() => click(name).then(() => run(20)));
    const after = (ms) =>
      page.clock
        .fastForward(ms)
        .then(() => run(40))
        .then(() => cardsInMotion(page));

    await tap('Your stock, 4, 10 left');
    expect([await after(40), await after(600)]).toEqual([1, 0]);

    // As on an Echo, the second tap comes before the next table. The document itself drops it.
    let [sent, answer] = [0, null];
    await page.route('**/turn', (route) => {
      sent += 1;
      answer = () => route.continue();
    });
    await click('Rules').then(() => run(200));
    await click('Rules').then(() => run(20));
    await page.clock.fastForward(1600);
    expect(await page.getByRole('alert').textContent()).toMatch(/Waiting/);
    await answer();
    await page.unrouteAll();
    await settled();
    expect(sent).toBe(1);
    expect(await page.getByRole('alert').textContent()).toBe('');

    const shown = () => page.locator('#stage').innerText();
    const first = await shown();
    for (const ms of [20, 9000, 200]) await after(ms);
    expect(await shown()).not.toBe(first);

    await tap('Hand, 9');
    await tap('Discard 2, empty');
    expect([await after(20), await after(20_000)]).toEqual([1, 0]);
    expect(await labels()).toContain('Discard 2, 9, last move');
  });
});
