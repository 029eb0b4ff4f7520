import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { renderScene } from '../../lambda/screen/render.ts';
import { SCREENS } from '../../local/web/protocol.ts';
import { CAT_AND_MOUSE, KLONDIKE } from '../screen/positions.ts';
import { gallery, viewportOf } from '../screen/scenes.ts';
import { lacksBrowser } from './chromium.ts';
import { PATIENCE, withBrowser } from './sitting.ts';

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
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Stands in for Web Speech: `heard` is what the microphone will hear, and null is a silence. */
function fakeSpeech(heard) {
  window.voice = { said: [], listens: 0 };
  speechSynthesis.speak = (utterance) => {
    voice.said.push({ text: utterance.text, rate: utterance.rate });
    setTimeout(() => utterance.onend());
  };
  window.SpeechRecognition = class {
    start() {
      voice.listens += 1;
      const next = heard.shift();
      setTimeout(() => {
        if (next?.error) this.onerror(next);
        else if (next) this.onresult({ results: [[{ transcript: next }]] });
        this.onend();
      });
    }
    abort() {}
  };
}

describe.skipIf(lacksBrowser())('the page, in Chromium', () => {
  const sitDown = withBrowser();

  test('a first visit chooses a game by touch, and the menu leads to the other', async () => {
    const { page, tap, button, labels } = await sitDown();
    expect(await seriousFindings(page)).toEqual([]);
    await tap('Play Klondike');
    expect(await labels()).toContain('Stock, 24 cards. Draw');

    await button('Menu').click();
    await button('Close').waitFor();
    expect(await labels()).not.toContain('Stock, 24 cards. Draw');
    expect(await seriousFindings(page)).toEqual([]);
    await tap('Play Cat and Mouse');
    expect(await labels()).toContain('Build 1, needs 1');
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('Klondike is played by typing, tapping and dragging, and resumes on reload', async () => {
    const { page, type, tap, drag, turn, labels } = await sitDown(KLONDIKE);
    expect(await type('queen of spades to column five')).toMatch(/queen of spades/i);
    expect(await labels()).toContain('Column 5, queen of spades, last move');

    await tap(ACE);
    expect(await labels()).toContain('Spades foundation, ace of spades, last move');
    // A tap would have chosen column two.
    await drag(NINE, 'Column 3, ten of spades');
    expect(await labels()).toContain('Column 3, eight of spades, last move');
    await tap('Stock, 30 cards. Draw');
    await drag('Column 5, king of diamonds', 'Column 6, empty');
    await tap('Undo');
    expect(await labels()).toEqual(
      expect.arrayContaining(['Waste, seven of diamonds, last move', 'Column 6, empty', 'Score 20, draw 1']),
    );
    expect(await seriousFindings(page)).toEqual([]);

    // The caption and the four buttons come last.
    const cards = async () => (await labels()).slice(0, -5);
    const before = await cards();
    await turn(() => page.reload());
    expect(await cards()).toEqual(before);
  });

  test('Cat and Mouse is played by typing, tapping and dragging, and resumes on reload', async () => {
    const { page, type, tap, drag, turn, labels } = await sitDown(CAT_AND_MOUSE);
    await type('play the three');
    await tap('Your stock, 4, 10 left');
    await drag('Discard 1, 5, on 11', 'Build 4, needs 5');
    expect(await labels()).toEqual(
      expect.arrayContaining(['Build 1, needs 5', 'Build 4, needs 6, last move', 'Your stock, 12, 9 left']),
    );
    expect(await tap("Mouse's discard 1, 8, 2 cards")).toMatch(/eight.*ten|ten.*eight/i);

    await tap('Hand, 9');
    expect(await labels()).toEqual(expect.arrayContaining(['Hand, 9, picked up', 'Hand, 9']));
    expect(await tap('Discard 2, empty')).toMatch(/Mouse/);
    await drag('Hand, 9', 'Discard 3, empty');
    await turn(() => page.reload());
    expect(await labels()).toEqual(expect.arrayContaining(['Discard 2, 9', 'Discard 3, 9, last move']));
  });

  test('a run follows the mouse, and slides back from where it does not fit', async () => {
    const { page, carry, turn, labels } = await sitDown(KLONDIKE);
    await carry(NINE, 'Column 7, three of clubs');
    await expect.poll(() => cardsInMotion(page), PATIENCE).toBe(2);
    expect(await turn(() => page.mouse.up())).toMatch(/three of clubs|red two/i);
    await expect.poll(() => cardsInMotion(page), PATIENCE).toBe(0);
    expect(await labels()).toContain(NINE);

    // Let go over no pile, it goes back without a word.
    const lines = await page.locator('#transcript p').count();
    await carry(NINE, 'Menu');
    await expect.poll(() => cardsInMotion(page), PATIENCE).toBe(2);
    await page.mouse.up();
    await expect.poll(() => cardsInMotion(page), PATIENCE).toBe(0);
    expect(await page.locator('#transcript p').count()).toBe(lines);
  });

  test('a tapped card that has nowhere to go shakes', async () => {
    // The page's clock is held, so that a slow machine cannot miss the shake between two frames.
    const { page, turn, middleOf, labels } = await sitDown(KLONDIKE, (page) =>
      page.clock.install({ time: 0 }),
    );
    await page.clock.pauseAt(3_600_000);
    const { x, y } = await middleOf('Column 7, three of clubs');
    await turn(() => page.mouse.click(x, y).then(() => page.clock.runFor(20)));
    await page.clock.runFor(80);
    expect(await cardsInMotion(page)).toBe(1);
    await page.clock.runFor(600);
    expect(await cardsInMotion(page)).toBe(0);
    expect(await labels()).toContain('Column 7, three of clubs');
  });

  test('a finger taps and drags', async () => {
    const { page, turn, middleOf, labels } = await sitDown(KLONDIKE);
    const [ace, from, to] = await Promise.all([ACE, NINE, 'Column 3, ten of spades'].map(middleOf));
    await turn(() => page.touchscreen.tap(ace.x, ace.y));
    const screen = await page.context().newCDPSession(page);
    await turn(async () => {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    });
    expect(await labels()).toEqual(
      expect.arrayContaining(['Spades foundation, ace of spades', 'Column 3, nine of hearts, last move']),
    );
    expect(await page.locator('#transcript .skill').count()).toBe(3);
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
    expect(await press('ArrowDown', 'ArrowDown')).toBe('Pick and place: off');
    await turn(() => press('Enter'));
    expect(await focused()).toBe('Menu');

    await button(NINE).focus();
    await turn(() => press('Space'));
    expect(await focused()).toBe(`${NINE}, picked up`);
    expect(await press('ArrowRight', 'ArrowRight')).toBe('Column 3, ten of spades');
    await turn(() => press('Enter'));
    expect(await labels()).toContain('Column 3, nine of hearts, last move');
  });

  test('the arrow keys reach every card and button, on every screen', async () => {
    for (const position of [KLONDIKE, CAT_AND_MOUSE]) {
      const { page, turn } = await sitDown(position);
      for (const screen of Object.keys(SCREENS)) {
        await turn(() => page.selectOption('#screen', screen));
        const missed = await page.evaluate(() => {
          const all = [...document.querySelectorAll('#stage [role=button]')].filter(
            (one) => one.offsetParent,
          );
          const reached = new Set([all[0]]);
          for (const from of reached) {
            for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
              from.focus();
              from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
              reached.add(document.activeElement);
            }
          }
          return all.filter((one) => !reached.has(one)).map((one) => one.ariaLabel);
        });
        expect(missed, `${position.game}, ${screen}`).toEqual([]);
      }
    }
  });

  test('a click with no mouse, as assistive software sends, taps once', async () => {
    const { turn, button, labels } = await sitDown(KLONDIKE);
    await turn(() => button('Stock, 30 cards. Draw').dispatchEvent('click'));
    expect(await labels()).toContain('Stock, 29 cards. Draw');
  });

  test('a click that comes as soon as the table is drawn is not lost', async () => {
    // With the date held, no time passes between the drawing and the click, however slow the machine.
    const { tap, labels } = await sitDown(KLONDIKE, (page) => page.clock.setFixedTime(3_600_000));
    await tap(ACE);
    expect(await labels()).toContain('Spades foundation, ace of spades, last move');
  });

  test('a touch on a table that the terminal has changed is refused, and the table redrawn', async () => {
    const { terminal, tap, labels } = await sitDown(KLONDIKE);
    await terminal.say('draw');
    await tap(ACE);
    expect(await labels()).toEqual(expect.arrayContaining([ACE, 'Stock, 29 cards. Draw']));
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

    await page.route('**/turn', (route) => route.abort());
    await page.locator('#line').press('Enter');
    await page.getByRole('log').getByText('server is not answering').waitFor();
  });

  test('it listens and speaks as an Echo does, and shuts the microphone after two silences', async () => {
    const heard = ['talk faster', 'draw', null, null, { error: 'not-allowed' }];
    const { page, button, labels } = await sitDown(KLONDIKE, (page) => page.addInitScript(fakeSpeech, heard));
    expect(await page.evaluate(() => voice.listens)).toBe(0);
    await button('Listen').click();
    await page.waitForFunction(() => voice.listens === 4 && document.querySelector('[aria-pressed=false]'));
    await expect.poll(labels, PATIENCE).toContain('Waste, seven of diamonds, last move');
    const { said } = await page.evaluate(() => voice);
    expect(said.findLast(({ text }) => /seven of diamonds/i.test(text)).rate).toBeCloseTo(1.2);

    await button('Listen').click();
    await page.getByRole('log').getByText('not allowed to use the microphone').waitFor();
  });

  test('a browser with no Web Speech says so, and plays by typing', async () => {
    const withoutSpeech = () => {
      for (const name of ['SpeechRecognition', 'webkitSpeechRecognition', 'speechSynthesis'])
        delete window[name];
    };
    const { page, button, type } = await sitDown(KLONDIKE, (page) => page.addInitScript(withoutSpeech));
    await page.getByText('no speech recognition').waitFor();
    expect(await button('Listen').count()).toBe(0);
    expect(await type('draw')).toMatch(/seven of diamonds/i);
  });

  test('the renderer draws every kind of scene without a warning, and a caption as it was written', async () => {
    const { page, turn, labels } = await sitDown();
    const caption = `@one <b>two</b> & \${1 + 2}`;
    const screens = Object.keys(SCREENS);
    for (const [index, scene] of Object.values(gallery()).entries()) {
      const screen = screens[index % screens.length];
      const drawing = renderScene(scene, { stamp: 1, caption, viewport: viewportOf(screen) });
      await page.route('**/turn', (route) =>
        route.fulfill({ json: { speech: '', reprompt: null, drawing } }),
      );
      await turn(() => page.selectOption('#screen', screen));
      expect(await labels()).toHaveLength(drawing.datasources.table.board.targets.length);
      // Where the lines break depends on the computer's fonts.
      const unspaced = (text) => text.replace(/\s/g, '');
      expect(unspaced(await page.locator('#stage').innerText())).toContain(unspaced(caption));
    }
  });
});
