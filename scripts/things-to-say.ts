import type { GameId } from '../lambda/engine/games.ts';
import { GAME_IDS, GAMES } from '../lambda/play/games.ts';
import { type Example, HELP } from '../lambda/speech/help.ts';

/** A gloss this short only says the example again, unless it quotes another wording. */
const ECHO_WORDS = 6;

function lineOf({ say, does }: Example): string {
  const explains = does.includes('"') || does.split(' ').length > ECHO_WORDS;
  return `- "${say}"${explains ? `: ${does}.` : ''}`;
}

function section(game: GameId | undefined): string[] {
  const topics = Object.values(HELP).flatMap(({ title, examples }) => {
    const lines = examples.filter((each) => each.game === game).map(lineOf);
    // Neighbours that need no gloss share a line.
    return lines.length > 0 ? [`**${title}**`, lines.join('\n').replace(/"\n- (?="[^"]*"$)/gm, '", ')] : [];
  });
  return [`## ${game ? GAMES[game].name : 'Every game'}`, ...topics];
}

/** docs/things-to-say.md, from the table that spoken help reads. */
export function thingsToSayPage(): string {
  return `${[
    '<!-- Written by `npm run generate`. -->\n# Things to say',
    'Each is one wording of many, and "help with moves" (or another topic) speaks the main ones. Any that does not hang on the last reply also works from outside: "Alexa, ask Spoken Solitaire to play my stock".',
    ...[undefined, ...GAME_IDS].flatMap(section),
  ].join('\n\n')}\n`;
}
