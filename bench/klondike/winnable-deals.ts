import { isDeepStrictEqual } from 'node:util';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import {
  dealInSeries,
  verdictOn,
  winnableDeal,
  workFor,
} from '../../lambda/games/klondike/strategy/solver.ts';
import { type Benchmark, rate, report } from '../report.ts';
import { DRAWS, forSeeds, spread, timed } from './common.ts';

const DEALS = 200;
const SECOND_LOOK_MS = 1000;

export const WINNABLE_DEALS: Benchmark = {
  name: 'winnable-deals',
  summary: 'Time to find a winnable Klondike deal, and the winnable ones passed over as too hard',
  run(options) {
    for (const draw of DRAWS) {
      const label = `winnable deals, draw ${draw}`;
      const trials = forSeeds(label, DEALS, options, (seed) => {
        const { result, ms } = timed(() => winnableDeal(seed, draw, NO_DEADLINE));
        const first = dealInSeries(seed, 0, draw);
        const kept = isDeepStrictEqual(result, first);
        const limits = { work: workFor(SECOND_LOOK_MS), deadline: NO_DEADLINE };
        return { ms, kept, winnable: kept || verdictOn(first, limits) === 'winnable' };
      });
      report(`${label}: time`, spread(trials.map(({ ms }) => ms)));
      const winnable = trials.filter((trial) => trial.winnable);
      report(`${label}: share of the winnable kept`, rate(winnable.map(({ kept }) => Number(kept))));
    }
  },
};
