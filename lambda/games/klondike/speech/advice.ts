import { cardWords, list, runsOf, times } from '../../../speech/words.ts';
import type { Fact } from '../play/facts.ts';
import type { CardMove, Move } from '../rules/moves.ts';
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
  finish: 'Every column is face up, so nothing is left to choose.',
};

const DRAW_ON = 'draw until a card helps';

export function hintWords({ advice: { moves, reason }, recycles }: Of<'hint' | 'lost-by'>): string {
  if (reason.kind === 'see-stock') return DRAW_ON;
  if (reason.kind === 'finish') {
    const cost = recycles.length > 0 ? `, turning the waste back ${times(recycles.length)}` : '';
    return `finish the game${cost}: every card can go up`;
  }
  const told = moves.slice(0, moves.findLastIndex(({ kind }) => kind === 'move') + 1);
  const runs = runsOf(
    told.map((move, index) => (recycles.includes(index) ? null : move)),
    (before, move) => (before?.kind === 'draw' && move?.kind === 'draw') || (goesUp(before) && goesUp(move)),
  );
  const plan = `${runs.map(runWords).join(', then ')}, ${reasonWords(reason, runs[runs.length - 1].length > 1)}`;
  return told.length < moves.length ? `${plan}. Then ${DRAW_ON}` : plan;
}

function goesUp(move: Move | null): move is CardMove {
  return move?.kind === 'move' && move.to === 'foundation';
}

/** Null stands for turning the waste back. */
function runWords(run: readonly (Move | null)[]): string {
  const [first] = run;
  if (!first) return 'turn the waste back';
  if (run.length === 1) return moveWords(first);
  if (first.kind === 'draw') return `draw ${times(run.length)}`;
  return `${list(run.filter(goesUp).map(({ card }) => cardWords(card)))} to the foundations`;
}

function reasonWords(reason: Exclude<Reason, { kind: 'see-stock' | 'finish' }>, several: boolean): string {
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
