import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../lambda/play/games.ts';
import { HELP } from '../../lambda/speech/help.ts';
import { thingsToSayPage } from '../../scripts/things-to-say.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const POSITIONS = {
  'cat-and-mouse': catAndMouse(),
  klondike: klondike({ columns: ['?? | 9H', 'TC'], waste: 'AS' }),
};

const examples = Object.values(HELP).flatMap((topic) => topic.examples);
const alternatives = examples.flatMap((example) =>
  [...example.does.matchAll(/lso "(.*?)"/g)].map(([, say]) => ({ ...example, say })),
);

test('the page is fresh', () => {
  expect(readFileSync('docs/things-to-say.md', 'utf8')).toBe(thingsToSayPage());
});

test.each([...examples, ...alternatives])('"$say" does what the page says', async ({ say, kind, game }) => {
  for (const position of game ? [POSITIONS[game]] : Object.values(POSITIONS)) {
    const table = await openTable({ position });
    if (!position) await table.say(`play ${GAMES[game].name}`);
    const { speech } = await table.say(say);
    expect(table.logs.at(-1).command).toBe(kind);
    expect(speech).not.toMatch(/didn't catch|went wrong/);
  }
});
