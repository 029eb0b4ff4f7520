import { describe, expect, it } from 'vitest';
import { LOCALES } from '../../lambda/hearing/intents.ts';
import { hear } from '../../local/echo/ears.ts';
import { openTable } from '../support/table.ts';
import { PROJECT, readJson } from './checkout.ts';

const { locales, testingInstructions } = readJson(PROJECT, 'skill.json').manifest.publishingInformation;
const quotedIn = (text) => [...text.matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase);

describe.each(LOCALES)('what the %s listing tells people to say', (locale) => {
  const { examplePhrases, description } = locales[locale];
  const [open, klondike, quickGame] = examplePhrases;
  const sayFirst = async (phrase) => (await openTable({ locale, launch: false })).say(phrase);

  it("offers both games, as a new player's first request", async () => {
    const { speech, endSession } = await sayFirst(open);
    expect(speech).toContain('Klondike');
    expect(speech).toContain('Cat and Mouse');
    expect(endSession).toBe(false);
  });

  it("deals Klondike, as a new player's first request", async () => {
    expect(await sayFirst(klondike)).toMatchObject({ position: { game: 'klondike' }, endSession: false });
  });

  it("deals a quick game, as a new player's first request", async () => {
    const { position, endSession } = await sayFirst(quickGame);
    expect(position).toMatchObject({ game: 'cat-and-mouse', target: null });
    expect(position.players[0].stock).toHaveLength(10);
    expect(endSession).toBe(false);
  });

  it('is all understood', () => {
    const phrases = quotedIn(`${description} ${testingInstructions}`);
    expect(phrases).toContain('ace up');
    expect(phrases.filter((phrase) => hear(locale, phrase).intent?.name === 'AMAZON.FallbackIntent')).toEqual(
      [],
    );
  });
});
