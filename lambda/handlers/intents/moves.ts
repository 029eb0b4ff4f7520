import type { Command } from '../../play/command.ts';
import { IT, type MovePhrase, pileName, UNCLEAR } from '../../play/names.ts';
import type { MOVES } from '../../speech/vocabulary/intents/moves.ts';
import {
  bareNumber,
  cardName,
  destination,
  isPile,
  type Named,
  numbered,
  subject,
  subjectBesidePile,
} from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

const DISCARD_PILES = 4;
const DISCARDS = pileName('discard');
const ANY_CARD = { kind: 'any-card' } as const;
const FOUNDATION = pileName('foundation');

export function move(...phrases: MovePhrase[]): Command {
  return { kind: 'move', phrases };
}

export function moveTo(thing: Named, place: Named): MovePhrase {
  return { ...subjectBesidePile(thing), to: destination(place) };
}

function source(heard: Heard): MovePhrase {
  return { from: heard.meaning('source') ?? UNCLEAR };
}

export function cardFrom(heard: Heard): MovePhrase {
  return { ...subjectBesidePile(heard.meaning('card')), ...source(heard) };
}

export function sentUp(thing: Named): MovePhrase {
  return { ...subject(thing), to: FOUNDATION };
}

export function discarded(card: Named): MovePhrase {
  return { ...subjectBesidePile(card), to: DISCARDS };
}

/** Whether "discard" and this number could be the name of a pile. */
export function isDiscardNumber(card: Named): boolean {
  return (bareNumber(card) ?? Number.POSITIVE_INFINITY) <= DISCARD_PILES;
}

/** A discard. A place that cannot take one contradicts the verb, so nothing is made of the two. */
function discardTo(card: Named, place: Named): Command {
  if (isPile(place, 'build', 'foundation')) return NOT_UNDERSTOOD;
  const number = bareNumber(place);
  if (number !== null) return move({ ...subjectBesidePile(card), to: numbered('discard', number) });
  const named = isPile(place, 'discard', 'any', 'waste', 'column');
  return named ? move({ ...subjectBesidePile(card), to: { ...place, pile: 'discard' } }) : NOT_UNDERSTOOD;
}

/** "The nine on my stock", "the seven in column two": the place is where the card lies now. */
function playedAt(thing: Named, place: Named, isSource: boolean): Command {
  if (!isSource || place?.kind !== 'pile' || place.empty) return move(moveTo(thing, place));
  const phrase = subjectBesidePile(thing);
  return phrase.from ? NOT_UNDERSTOOD : move({ ...phrase, from: place });
}

function playedIn(thing: Named, place: Named): Command {
  return playedAt(thing, place, thing?.kind !== 'pile' && !isPile(place, 'build', 'foundation', 'any'));
}

export const MOVE_READERS: Readers<typeof MOVES> = {
  NameIntent: (heard) => {
    const named = heard.meaning('first');
    if (named?.kind === 'card-in-pile') return move(subject(named));
    return { kind: 'name', name: named ?? UNCLEAR };
  },
  PlayIntent: (heard) => move(subject(heard.meaning('thing'))),
  PlayPileIntent: (heard) => move(source(heard)),
  MoveToIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    const isRecycle =
      (isPile(thing, 'waste') || thing?.kind === 'any-card') && isPile(place, 'stock', 'deck');
    return isRecycle ? { kind: 'recycle' } : move(moveTo(thing, place));
  },
  BareMoveToIntent: (heard) => move(moveTo(heard.meaning('first'), heard.meaning('place'))),
  PlayOnIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    // A discard ends the turn, so "play" is read as one only with a card and a pile both named.
    const fromDiscard = isPile(place, 'discard') && (thing?.kind === 'any-card' || !place.number);
    return playedAt(thing, place, fromDiscard || isPile(place, 'stock', 'hand', 'waste', 'deck'));
  },
  PlayInIntent: (heard) => playedIn(heard.meaning('thing'), heard.meaning('place')),
  BareInIntent: (heard) => {
    const place = heard.meaning('place');
    // "Two in discard three" may be a play or a discard.
    return isPile(place, 'discard') ? NOT_UNDERSTOOD : playedIn(heard.meaning('card'), place);
  },
  HeldCardIntent: (heard) => move({ ...subject(heard.meaning('card')), from: pileName('hand') }),
  MoveFromIntent: (heard) => move(cardFrom(heard)),
  TakeFromIntent: (heard) => {
    const phrase = cardFrom(heard);
    const isDraw = !phrase.card && isPile(heard.meaning('source'), 'stock', 'deck');
    return isDraw ? { kind: 'draw' } : move(phrase);
  },
  MoveFromToIntent: (heard) => move({ ...cardFrom(heard), to: destination(heard.meaning('place')) }),
  MovePileToIntent: (heard) => move({ ...source(heard), to: destination(heard.meaning('place')) }),
  PlayToIntent: (heard) => move({ to: destination(heard.meaning('place')) }),
  ItGoesIntent: (heard) => move(moveTo(IT, heard.meaning('place'))),
  WildAsIntent: (heard) =>
    move({ ...subject(heard.meaning('first')), as: cardName(heard.meaning('wildAs')) }),
  WildAsToIntent: (heard) =>
    move({
      ...moveTo(heard.meaning('first'), heard.meaning('place')),
      as: cardName(heard.meaning('wildAs')),
    }),
  WildFromAsIntent: (heard) => move({ ...cardFrom(heard), as: cardName(heard.meaning('wildAs')) }),
  DiscardedCardIntent: (heard) => move({ ...subjectBesidePile(heard.meaning('card')), from: DISCARDS }),
  SendUpIntent: (heard) => move(sentUp(heard.meaning('thing'))),
  SendUpFromIntent: (heard) => move({ ...cardFrom(heard), to: FOUNDATION }),
  SendPileUpIntent: (heard) => move({ ...source(heard), to: FOUNDATION }),
  UpToIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    // "Five up to nine".
    if (bareNumber(thing) !== null && bareNumber(place) !== null) {
      return { kind: 'run', first: cardName(thing), last: cardName(place) };
    }
    return move(moveTo(thing, place));
  },
  BringDownIntent: (heard) => move({ ...subject(heard.meaning('card')), from: FOUNDATION }),

  DiscardIntent: (heard) => move(discarded(heard.meaning('card'))),
  DiscardNumberIntent: (heard) => {
    const card = heard.meaning('card');
    return card === null || bareNumber(card) !== null
      ? { kind: 'discard-number', card: cardName(card) }
      : move(discarded(card));
  },
  DiscardToIntent: (heard) => discardTo(heard.meaning('card'), heard.meaning('place')),
  DiscardOntoIntent: (heard) => {
    const place = heard.meaning('place');
    // "On the three" is a card, which play would take for pile three.
    return discardTo(heard.meaning('card'), isDiscardNumber(place) ? null : place);
  },
  DiscardNumberToIntent: (heard) => {
    const [card, place] = [heard.meaning('card'), heard.meaning('place')];
    const number = bareNumber(card);
    if (number === null || !isDiscardNumber(card) || !isPile(place, 'build')) return discardTo(card, place);
    return move({ from: numbered('discard', number), to: place });
  },
  DiscardPileToIntent: (heard) => {
    const place = heard.meaning('place');
    return isPile(place, 'build', 'column', 'foundation')
      ? move({ from: DISCARDS, to: place })
      : discardTo(ANY_CARD, place);
  },
  DiscardOnIntent: (heard) => discardTo(ANY_CARD, heard.meaning('place')),
  EndTurnIntent: move({ to: DISCARDS }),

  SelectIntent: (heard) => {
    const thing = heard.meaning('thing');
    const isBrowsed = thing?.kind === 'it' || thing?.kind === 'any-card';
    return isBrowsed ? { kind: 'select' } : { kind: 'select', phrase: subject(thing) };
  },
  SelectFromIntent: (heard) => ({ kind: 'select', phrase: cardFrom(heard) }),
  SelectHereIntent: { kind: 'select' },
  PlaceIntent: { kind: 'place' },
  // Without intents of their own, Alexa would take these for the moves that they forbid.
  DeclineIntent: { kind: 'no' },
  DeclineMoveIntent: { kind: 'no' },
};
