// Fits the hints' networks from nothing, by self-play: `npx tsx bench/klondike/fit/main.ts`.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deriveSeed, SEEDS } from '../../../lambda/engine/random.ts';
import type { Draw } from '../../../lambda/games/klondike/rules/table.ts';
import { featureCount } from '../../../lambda/games/klondike/strategy/judge/features.ts';
import { encodeWeights } from '../../../lambda/games/klondike/strategy/judge/network.ts';
import { Learner } from './learner.ts';
import { SelfPlay } from './self-play.ts';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '200000' },
    out: { type: 'string', default: 'lambda/games/klondike/strategy/judge/weights.json' },
  },
});

const PACE = { first: 0.008, last: 0.0005 };
const GAMES_PER_REPORT = 20_000;

function fit(draw: Draw, games: number): string {
  let calls = 0;
  const random = (): number => deriveSeed(draw, calls++) / SEEDS;
  const learner = new Learner(featureCount(draw), random);
  const selfPlay = new SelfPlay(draw, learner, random);
  for (let game = 1, won = 0; game <= games; game++) {
    if (selfPlay.play(PACE.first * (PACE.last / PACE.first) ** (game / games))) won++;
    if (game % GAMES_PER_REPORT !== 0) continue;
    console.log(`draw ${draw}: ${game} games, ${won} of the last ${GAMES_PER_REPORT} won`);
    won = 0;
  }
  return encodeWeights(learner.network.weights);
}

const games = Number(options.games);
writeFileSync(options.out, `${JSON.stringify({ 1: fit(1, games), 3: fit(3, games) }, null, 2)}\n`);
