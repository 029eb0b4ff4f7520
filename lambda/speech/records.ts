import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { Feat, Records, Tally } from '../play/player.ts';
import type { Fact } from '../play/reply.ts';
import type { Line } from './ssml.ts';
import { capitalised, count, list, number } from './words.ts';

export function recordLines(game: GameId, records: Records): Line[] {
  const { name, voice } = GAMES[game];
  const variants = Object.entries(records.variants ?? {}).map(([variant, tally]) => {
    const scoring = variant.replace(/^open ?/, '');
    const title = `${scoring && `${capitalised(scoring)} `}${name}${scoring === variant ? '' : ' with face-down cards heard'}`;
    return `${title}: ${tallyWords(tally, scoring ? voice.variantScore : undefined)}`;
  });
  return records.played === 0 && variants.length > 0
    ? variants
    : [`${name}: ${tallyWords(records)}`, ...variants];
}

function tallyWords(tally: Tally, scoreWords = number): string {
  const {
    played,
    won,
    streak,
    bestScore,
    helped,
    hasScore,
    longestStreak = 0,
    fewestMoves,
    leastSeconds = 0,
  } = tally;
  if (played === 0) return 'no games played yet';
  return [
    `played ${number(played)}`,
    `won ${number(won)}`,
    helped && `${number(helped)} with help`,
    `streak ${number(streak)}`,
    longestStreak > streak && `longest ${number(longestStreak)}`,
    hasScore !== false && `best score ${scoreWords(bestScore)}`,
    fewestMoves && `fewest moves ${number(fewestMoves)}`,
    fewestMoves &&
      `fastest ${leastSeconds < 60 ? 'under a minute' : count(Math.floor(leastSeconds / 60), 'minute')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const FEATS: Readonly<Record<Feat, string>> = {
  bestScore: 'best score',
  fewestMoves: 'fewest moves',
  leastSeconds: 'fastest win',
  longestStreak: 'longest streak',
};

export function recordWords(fact: Fact & { kind: 'record' }): string {
  return 'apart' in fact
    ? 'This game now counts apart in your records.'
    : `your ${list(fact.broken.map((feat) => FEATS[feat]))} yet!`;
}
