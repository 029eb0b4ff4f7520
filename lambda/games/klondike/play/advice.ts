import { within } from '../../../engine/deadline.ts';
import type { Hindsight, Hint, Play } from '../../../play/contract.ts';
import type { Table, View } from '../rules/table.ts';
import { type Advice, drawsOn } from '../strategy/advice.ts';
import { leadOf, review, winFrom } from '../strategy/hindsight.ts';
import { hint as bestAdvice, HINT_MS } from '../strategy/hint.ts';
import { lastWinnable } from '../strategy/solver.ts';
import { recyclesIn } from './batches.ts';
import { cannot } from './refusals.ts';

function hintOf(advice: Advice, layout: View | Table): Hint<'klondike'> {
  const { moves, reason } = advice;
  return {
    moves,
    fact: { kind: 'hint', advice, recycles: recyclesIn(layout, moves) },
    why: { kind: 'why', reason: reason.kind },
  };
}

export const hint: Play<'klondike'>['hint'] = (view, deadline) => {
  const advice = bestAdvice(view, within(HINT_MS, deadline));
  return advice
    ? { ...hintOf(advice, view), drawsOn: drawsOn(advice) }
    : { moves: [], fact: cannot('stuck') };
};

export const hindsight: Hindsight<'klondike'> = {
  lastWinnable: (tables, deadline) => lastWinnable(tables, deadline),
  review(start, steps, deadline) {
    const found = review(start, steps, deadline);
    if (found.verdict !== 'thrown-away')
      return { fact: { kind: 'not-lost', verdict: found.verdict }, isLost: false };
    const { move, table, instead: advice } = found;
    return {
      fact: {
        kind: 'lost-by',
        move,
        passed: move.kind === 'draw' ? table.waste.at(-1) : undefined,
        advice,
        recycles: recyclesIn(table, advice.moves),
      },
      isLost: true,
    };
  },
  win(table, deadline) {
    const found = winFrom(table, deadline);
    return found.verdict === 'winnable'
      ? { line: found.moves }
      : { fact: { kind: 'chances', verdict: found.verdict } };
  },
  lead: (table, line) => hintOf(leadOf(table, line), table),
};
