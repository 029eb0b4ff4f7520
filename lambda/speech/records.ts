import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { Records, Tally } from '../play/player.ts';
import type { Fact } from '../play/reply.ts';
import type { Line } from './ssml.ts';
import { capitalised, list, number } from './words.ts';

export function recordLines(game: GameId, records: Records): Line[] {
  const variants = Object.entries(records.variants ?? {}).map(
    ([name, tally]) =>
      `${capitalised(name)} ${GAMES[game].name}: ${tallyWords(tally, GAMES[game].voice.variantScore)}`,
  );
  return records.played === 0 && variants.length > 0
    ? variants
    : [`${GAMES[game].name}: ${tallyWords(records)}`, ...variants];
}

function tallyWords({ played, won, streak, bestScore, helped }: Tally, scoreWords = number): string {
  if (played === 0) return 'no games played yet';
  return `played ${number(played)}, won ${number(won)}${helped ? `, ${number(helped)} with help` : ''}, streak ${number(streak)}, best score ${scoreWords(bestScore)}`;
}

export function recordWords({ broken }: Fact & { kind: 'record' }): string {
  return `your ${list(broken)} yet!`;
}
