import { GAMES } from '../play/games.ts';
import { HELP } from './help.ts';

/** docs/things-to-say.md, from the table that spoken help reads. */
export function thingsToSayPage(): string {
  const sections = Object.values(HELP).flatMap(({ title, examples }) => [
    `## ${title}`,
    '',
    `Spoken: "help with ${title.toLowerCase()}".`,
    '',
    '| say | game | what it does |',
    '|---|---|---|',
    ...examples.map(({ say, game, does }) => `| ${say} | ${game ? GAMES[game].name : 'both'} | ${does} |`),
    '',
  ]);
  return [
    '<!-- Written by `npm run generate` from lambda/speech/help.ts. -->',
    '# Things to say',
    '',
    'Each line is one wording of many. Any that does not hang on the last reply also works from outside the skill: "Alexa, ask Spoken Solitaire to play my stock".',
    '',
    ...sections,
  ].join('\n');
}
