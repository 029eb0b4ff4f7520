import type { Command } from '../../play/command.ts';
import type { CORRECTIONS } from '../../speech/vocabulary/intents/corrections.ts';
import { discarded } from './discards.ts';
import { cardFrom, move, moveTo, named, pointedOut } from './moves.ts';
import { cardName, isPile, subject } from './parts.ts';
import { NOT_UNDERSTOOD, type Readers } from './slots.ts';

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
  RatherCardIntent: (heard) => {
    // "The seven, sorry, the hearts" may name a second card or only say more of the first.
    const [first, second] = [subject(heard.meaning('thing')), subject(heard.meaning('second'))];
    const isWhole = second.card?.kind === 'card' && second.card.rank !== undefined;
    return isWhole && first.card?.kind === 'card' && !first.from && !first.as ? move(second) : NOT_UNDERSTOOD;
  },
  RatherPlaceIntent: (heard) => {
    // Of two cards, the second may put right the one to move, and not where it goes.
    const [place, meant] = [heard.meaning('place'), heard.meaning('secondPlace')];
    const isSameKind = place?.kind === 'pile' && isPile(meant, place.pile);
    const thing = heard.meaning('first');
    return isSameKind && !isPile(thing, place.pile) ? move(moveTo(thing, meant)) : NOT_UNDERSTOOD;
  },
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
