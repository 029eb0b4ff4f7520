import { SUITS } from '../../../engine/cards.ts';
import { NO_DEADLINE, within } from '../../../engine/deadline.ts';
import type { Command } from '../../../play/command.ts';
import type { Group, Play } from '../../../play/contract.ts';
import { type PileName, pileName } from '../../../play/names.ts';
import type { Event } from '../rules/apply.ts';
import { COLUMNS, deal, isWon, scoringOf, type View } from '../rules/table.ts';
import { isSafeUp } from '../strategy/advice.ts';
import { finishingMoves } from '../strategy/finish.ts';
import { drawOn, HINT_MS } from '../strategy/hint.ts';
import { verdictOn, winnableNumber, workFor } from '../strategy/solver.ts';
import { hindsight, hint } from './advice.ts';
import { followUp, plan, propose } from './batches.ts';
import { example, lessons, listed, mentions, phraseOf, remarks } from './commentary.ts';
import { answer } from './enquiries.ts';
import { LESSONS } from './facts.ts';
import { areaOf } from './plays.ts';
import { choices, interpret, pick, refine, takesCards } from './readings.ts';

/** The work that "can I still win?" may do, in milliseconds of an ordinary core. */
const CHANCES_MS = 1000;

const AREAS = ['stock', 'waste', 'foundation', 'column'] as const;

const GROUPS: readonly Group[] = [
  { spots: [{ pile: pileName('stock') }] },
  { spots: [{ pile: pileName('waste') }] },
  { spots: SUITS.map((suit) => ({ pile: { ...pileName('foundation'), suit } })) },
  { spots: COLUMNS.map((index) => ({ pile: pileName('column', index) })) },
];

function commandFor(pile: PileName, how: 'said' | 'tapped'): Command {
  if (how === 'said') return { kind: 'ask', query: { about: 'pile', pile } };
  return areaOf(pile) === 'stock' ? { kind: 'draw' } : { kind: 'move', phrases: [{ from: pile }] };
}

function veil(view: View, events: readonly Event[]): View {
  const turned = events.flatMap((event) => (event.kind === 'turned' ? event.column : []));
  if (turned.length === 0) return view;
  return {
    ...view,
    columns: view.columns.map((column, index) =>
      turned.includes(index) ? { down: [...column.down, null], up: [] } : column,
    ),
  };
}

export const play: Play<'klondike'> = {
  choiceParts: ['draw', 'scoring', 'today', 'winnable'],
  choose: (choice, last) => ({
    draw: choice.draw ?? last?.draw ?? 1,
    // Today's deal is not proved within the passes of Vegas scoring.
    scoring: choice.today ? 'standard' : (choice.scoring ?? last?.scoring ?? 'standard'),
  }),
  optionsOf: (table) => ({ draw: table.draw, scoring: scoringOf(table) }),
  deal: ({ draw, scoring }, number) => deal(number, draw, scoring),
  winnableNumber: ({ draw, scoring }, seed, deadline) => winnableNumber(seed, draw, deadline, scoring),
  // A win in draw three is also one in draw one. With a deadline, a slow machine could pick another deal.
  numberOfDay: (day) => winnableNumber(day, 3, NO_DEADLINE),
  variant: (view) => (scoringOf(view) === 'vegas' ? { name: 'vegas', score: view.score } : undefined),
  result: (view) => (isWon(view) ? { won: true, score: view.score } : null),

  name: (move) => (move.kind === 'move' ? phraseOf(move) : { from: pileName('stock') }),
  interpret,
  pick,
  refine,
  choices,
  commandFor,
  takesCards,
  plan,
  veil,

  followUp,
  remarks,
  propose,
  finish: finishingMoves,

  answer,
  mentions,
  listed,
  groups: () => GROUPS,
  locate: (pile) => {
    const area = areaOf(pile);
    const index = area === 'column' ? (pile.number ?? 1) - 1 : pile.suit && SUITS.indexOf(pile.suit);
    return { group: AREAS.indexOf(area), index };
  },

  hint,
  isSafe: (view, move) => move.kind === 'move' && move.to === 'foundation' && isSafeUp(view, move.card),
  drawOn: (deadline) => {
    const backstop = within(HINT_MS, deadline);
    return ({ view }) => drawOn(view, backstop);
  },
  example,
  lessons,
  lessonNames: LESSONS,

  chances: (table, deadline) => ({
    kind: 'chances',
    verdict: verdictOn(table, { work: workFor(CHANCES_MS), deadline }),
  }),
  hindsight,
};
