import type { Command } from '../../play/command.ts';
import { type MovePhrase, pileName } from '../../play/names.ts';
import type { ADVICE } from '../../speech/vocabulary/intents/advice.ts';
import { discarded } from './discards.ts';
import { cardFrom, moveTo, sentUp } from './moves.ts';
import { cardOrIt, subject } from './parts.ts';
import { ask, seatOf } from './questions.ts';
import type { Readers } from './slots.ts';

function fits(phrase: MovePhrase): Command {
  return ask({ about: 'fits', phrase });
}

export const ADVICE_READERS: Readers<typeof ADVICE> = {
  GoesOnIntent: (heard) => {
    const thing = heard.meaning('thing');
    if (thing?.kind === 'card' && thing.suit && !thing.rank) {
      return ask({ about: 'goes-on', target: { ...pileName('foundation'), suit: thing.suit } });
    }
    return ask({ about: 'goes-on', target: thing?.kind === 'pile' ? thing : cardOrIt(thing) });
  },
  NeedsIntent: ask({ about: 'goes-on', target: pileName('build') }),
  FitsIntent: (heard) => {
    const thing = heard.meaning('thing');
    return thing?.kind === 'any-card' ? ask({ about: 'moves' }) : fits(subject(thing));
  },
  FitsOnIntent: (heard) => fits(moveTo(heard.meaning('thing'), heard.meaning('place'))),
  FitsFromIntent: (heard) => fits(cardFrom(heard)),
  FitsUpIntent: (heard) => fits(sentUp(heard.meaning('thing'))),
  FitsDiscardIntent: (heard) => fits(discarded(heard.meaning('card'))),
  LastMoveIntent: { kind: 'history', span: 'last' },
  OpponentMoveIntent: (heard) => ({ kind: 'history', span: 'opponents', ...seatOf(heard) }),
  RecentMovesIntent: { kind: 'history', span: 'few' },
  ExplainIntent: { kind: 'explain' },
  HintIntent: { kind: 'hint' },
  DoItIntent: { kind: 'do-it' },
  CanIWinIntent: { kind: 'can-i-win' },
};
