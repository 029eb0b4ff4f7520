import { describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { PATIENCE, sittingAt, WINDOW } from '../browser/sitting.ts';
import { start } from '../local/command.ts';
import { scratchFolder } from '../local/scratch.ts';

// It draws some eighty tables, so only CI waits for it.
describe.runIf(process.env.CI === 'true')('two browsers', () => {
  test('share a room by touch, hear of each other unasked, and finish a game though the server is killed', async () => {
    const flags = ['serve', '--guests', '--data', scratchFolder(), '--seed', '3', '--port'];
    const server = start([...flags, '0']);
    const url = new URL(/http:\S+/.exec(await server.line())[0]);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    async function guest() {
      const page = await browser.newPage({ viewport: WINDOW, reducedMotion: 'reduce' });
      page.setDefaultTimeout(PATIENCE.timeout);
      const sitting = sittingAt(page, await page.context().newCDPSession(page));
      await sitting.turn(() => page.goto(url.href));
      const said = () => page.locator('#transcript').innerText();
      // The page also asks for news by itself, and takes no line while the server is away.
      async function type(line) {
        await expect.poll(() => page.locator('#stall').textContent(), PATIENCE).toBe('');
        const answered = page.waitForResponse((response) => response.request().postData()?.includes('"say"'));
        await page.locator('#line').fill(line);
        await Promise.all([answered, page.keyboard.press('Enter')]);
        await sitting.settled();
      }
      return { ...sitting, type, said, hears: (words) => expect.poll(said, PATIENCE).toContain(words) };
    }
    const [host, friend] = [await guest(), await guest()];

    for (const key of ['Friends', 'Cat and Mouse', 'Klondike', 'Hearts', 'Full game']) await host.click(key);
    expect(await host.tap('Play with friends')).toMatch(/^Your Crazy Eights room is open/);
    const code = (await host.labels()).find((label) => label.startsWith('Code ')).slice('Code '.length);
    await friend.type(`join room ${code}`);
    await host.hears('Panda has joined.');
    await host.type('hints on');
    await host.click('Start');
    await friend.hears('Crazy Eights, one deal');

    server.child.kill('SIGKILL');
    await server.ended;
    await start([...flags, url.port]).line();
    const last = async (one) => (await one.said()).trim().split('\n').at(-1);
    for (let turn = 0; turn < 100 && !(await last(host)).endsWith('Play again?'); turn++) {
      const [mover, other] = turn % 2 === 0 ? [host, friend] : [friend, host];
      await mover.type('hint');
      while ((await last(mover)).endsWith('Do it?')) {
        await mover.type('yes');
        if (!/(Wait\?|again\?|'s turn\.)$/.test(await last(mover))) await mover.type('hint');
      }
      if ((await last(mover)).endsWith('Play again?')) await other.hears('Play again?');
    }
    const wins = [await host.said(), await friend.said()].map((said) => /You win/.test(said));
    expect(wins.toSorted()).toEqual([false, true]);
  }, 900_000);
});
