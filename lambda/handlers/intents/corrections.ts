import type { Command } from '../../play/command.ts';
import type { CORRECTIONS } from '../../speech/vocabulary/intents/corrections.ts';
import { discarded } from './discards.ts';
import { cardFrom, move, moveTo, named, pointedOut } from './moves.ts';
import { cardName, subject } from './parts.ts';
import type { Readers } from './slots.ts';

function mistake(meant: Command): Command {
  return { kind: 'mistake', meant };
}

export const CORRECTION_READERS: Readers<typeof CORRECTIONS> = {
  MistakeIntent: { kind: 'mistake' },
  OtherCardIntent: { kind: 'mistake' },
  MeantNameIntent: (heard) => mistake(named(heard)),
  MeantPlayIntent: (heard) => mistake(move(subject(heard.meaning('thing')))),
  MeantMoveIntent: (heard) => mistake(move(moveTo(heard.meaning('thing'), heard.meaning('place')))),
  MeantBareMoveIntent: (heard) => mistake(move(moveTo(heard.meaning('first'), heard.meaning('place')))),
  MeantFromIntent: (heard) => mistake(pointedOut(heard, heard.meaning('source')) ?? move(cardFrom(heard))),
  MeantDiscardIntent: (heard) => mistake(move(discarded(heard.meaning('card')))),
  InsteadIntent: (heard) => {
    const phrase = subject(heard.meaning('first'));
    const isWild = phrase.card?.kind === 'card' && phrase.card.rank === 'wild';
    const other = cardName(heard.meaning('wildAs'));
    if (isWild) return move({ ...phrase, as: other });
    return other.kind === 'unclear' ? { kind: 'mistake' } : mistake(move(phrase));
  },
  // Not a "no", which may answer "play again?" and end the session.
  DeclineIntent: { kind: 'mistake' },
  DeclineMoveIntent: { kind: 'mistake' },
  DeclineActionIntent: { kind: 'mistake' },
};
