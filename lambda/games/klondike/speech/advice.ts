import { runsOf, times } from '../../../speech/words.ts';
import type { Fact } from '../play/facts.ts';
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
  unwinnable: 'No, not from here. To look for an earlier position that can win, say: take me back.',
  unknown: "I can't tell: there are too many ways to try.",
};

export function hintWords({ advice: { moves, reason }, recycles }: Of<'hint'>): string {
  const steps = moves.map((move, index) =>
    recycles.includes(index) ? 'turn the waste back' : moveWords(move),
  );
  const runs = runsOf(steps, (before, step) => before === step);
  const plan = runs.map((run) => (run.length > 1 ? `draw ${times(run.length)}` : run[0]));
  return `${plan.join(', then ')}, ${reasonWords(reason)}`;
}

function reasonWords(reason: Of<'hint'>['advice']['reason']): string {
  switch (reason.kind) {
    case 'turns-card':
      return `to turn a card in ${placeWords(reason.column)}`;
    case 'empties-column':
      return `to empty ${placeWords(reason.column)} for a king`;
    case 'makes-way':
      return `to make way for ${the(reason.card)}`;
    case 'safe-up':
      return 'since no column can need it';
    case 'builds-foundation':
      return 'to build up that suit';
    case 'into-play':
      return 'to build on it later';
    case 'shifts-stock':
      return 'so that the next pass shows other cards';
    case 'see-stock':
      return 'to see more of the stock';
  }
}
