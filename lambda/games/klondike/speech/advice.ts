import { cardWords, count, list, runsOf, times } from '../../../speech/words.ts';
import type { Fact, Recycle } from '../play/facts.ts';
import { recycleCost } from '../rules/apply.ts';
import type { CardMove, Move } from '../rules/moves.ts';
import { scoringOf, type View } from '../rules/table.ts';
import type { Reason } from '../strategy/advice.ts';
import { moveWords, placeWords, the } from './cards.ts';

type Of<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

export const LESSONS: Readonly<Record<Of<'lesson'>['lesson'], string>> = {
  'klondike-start': 'Name a card to move it, say draw, or ask: what can I play.',
  'play-it': 'To move it there, say: play it.',
  'draw-until': 'To save time, say: draw until I can play.',
  recycle: 'Drawing again turns the waste back, which costs points.',
  'klondike-ask': 'You can ask for any column by its number, or where a card is.',
  'all-up': 'For several at once, say: play all to the foundations.',
};

export const CHANCES: Readonly<Record<Of<'chances'>['verdict'], string>> = {
  winnable: 'Yes, you can still win.',
  unwinnable: 'No, not from here. Choose take me back, to look for an earlier position that can win.',
  unknown: "I can't tell: there are too many ways to try.",
};

export const NOT_LOST: Readonly<Record<Of<'not-lost'>['verdict'], string>> = {
  'still-winnable': 'Nowhere yet. Looking at the hidden cards, you can still win.',
  'never-winnable': 'Nowhere. Looking at the hidden cards, this deal could not be won.',
  unknown: "I can't tell, even looking at the hidden cards: there are too many ways to try.",
};

export const WHY: Readonly<Record<Reason['kind'], string>> = {
  'turns-card': 'Every face-down card must be turned before you can win, and each one may give new moves.',
  'empties-column':
    'A king can only move to an empty column, and it blocks all that lies under it until then.',
  'makes-way': 'That card has nowhere to go yet. These moves uncover it or give it a place.',
  'safe-up': 'No card that could need to lie on it is still waiting, so sending it up loses nothing.',
  'builds-foundation': 'It scores, and lets the next card of that suit follow.',
  'into-play': 'In a column it can hold other cards. Left in the waste, it is soon covered.',
  'shifts-stock':
    'Cards turn in threes, so taking one out brings different cards to the top on the next pass.',
  'see-stock': 'No move on the table is needed yet, and the stock may hold a better one.',
  'look-first':
    'Knowing every card in the stock wins more games. The score never goes below zero, so a look costs least before you have scored.',
  finish: 'Every column is face up, so nothing is left to choose.',
};

const DRAW_ON = 'draw until a card helps';

export function hintWords(
  { advice: { moves, reason }, recycles }: Of<'hint' | 'lost-by'>,
  view: View,
): string {
  if (reason.kind === 'see-stock') return DRAW_ON;
  if (reason.kind === 'look-first') {
    const price = priceWords([{ cost: recycleCost(view) }], view);
    return `draw through the whole stock first, to learn its cards. Then you can turn the waste back, ${price}`;
  }
  if (reason.kind === 'finish')
    return `finish the game${recyclingWords(recycles, view)}: every card can go up`;
  const told = moves.slice(0, moves.findLastIndex(({ kind }) => kind === 'move') + 1);
  const runs = runsOf(
    [...told.entries()],
    ([, before], [, move]) =>
      (before.kind === 'draw' && move.kind === 'draw') || (goesUp(before) && goesUp(move)),
  );
  const clauses = runs.map((run) => {
    const [[start, first]] = run;
    const recycle = recycles.find(({ at }) => at >= start && at < start + run.length);
    if (!recycle) return run.length === 1 ? moveWords(first) : runWords(run.map(([, move]) => move));
    const lead = recycle.at > start ? 'draw to the end of the stock and ' : '';
    const draws = start + run.length - recycle.at - 1;
    return `${lead}turn the waste back, ${priceWords([recycle], view)}${draws > 0 ? `. Draw ${times(draws)}` : ''}`;
  });
  const plan = `${clauses.join(', then ')}, ${reasonWords(reason, runs[runs.length - 1].length > 1)}`;
  return told.length < moves.length ? `${plan}. Then ${DRAW_ON}` : plan;
}

/** A clause to follow "finish". Nothing if the waste is not turned back. */
export function recyclingWords(recycles: readonly Recycle[], view: View): string {
  return recycles.length > 0
    ? `, turning the waste back ${times(recycles.length)}, ${priceWords(recycles, view)}`
    : '';
}

function priceWords(recycles: readonly Pick<Recycle, 'cost'>[], view: View): string {
  if (scoringOf(view) === 'vegas') return `which uses ${recycles.length > 1 ? 'both passes' : 'a pass'}`;
  const points = recycles.reduce((total, { cost }) => total + cost, 0);
  return `which costs ${points > 0 ? count(points, 'point') : 'nothing'}`;
}

function goesUp(move: Move): move is CardMove {
  return move.kind === 'move' && move.to === 'foundation';
}

function runWords(run: readonly Move[]): string {
  if (run[0].kind === 'draw') return `draw ${times(run.length)}`;
  return `${list(run.filter(goesUp).map(({ card }) => cardWords(card)))} to the foundations`;
}

function reasonWords(
  reason: Exclude<Reason, { kind: 'see-stock' | 'look-first' | 'finish' }>,
  several: boolean,
): string {
  switch (reason.kind) {
    case 'turns-card':
      return `to turn a card in ${placeWords(reason.column)}`;
    case 'empties-column':
      return `to empty ${placeWords(reason.column)} for a king`;
    case 'makes-way':
      return `to make way for ${the(reason.card)}`;
    case 'safe-up':
      return `since no column can need ${several ? 'the last' : 'it'}`;
    case 'builds-foundation':
      return several ? 'to build them up' : 'to build up that suit';
    case 'into-play':
      return 'to build on it later';
    case 'shifts-stock':
      return 'so that the next pass shows other cards';
  }
}
