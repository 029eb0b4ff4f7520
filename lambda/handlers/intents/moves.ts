import type { Command } from '../../play/command.ts';
import { type MovePhrase, pileName, UNCLEAR } from '../../play/names.ts';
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

/** Where a discard goes. A place that is no discard pile contradicts the verb, and is asked for again. */
function discardPile(place: Named): MovePhrase['to'] {
  const number = bareNumber(place);
  if (number !== null && number <= DISCARD_PILES) return numbered('discard', number);
  return isPile(place, 'discard', 'any') ? { ...place, pile: 'discard' } : UNCLEAR;
}

function discardTo(card: Named, place: Named): Command {
  const to = discardPile(place);
  // With a place in doubt, the answer "build one" or a card's best place would turn a discard into a play.
  if (to === UNCLEAR)
    return isPile(place, 'build', 'column', 'foundation')
      ? NOT_UNDERSTOOD
      : move({ ...subjectBesidePile(card), to });
  return move({ ...subjectBesidePile(card), to });
}

/** "The nine on my stock", "the seven in column two": the place is where the card lies now. */
function playedAt(thing: Named, place: Named, isSource: boolean): Command {
  if (!isSource || place?.kind !== 'pile' || place.empty) return move(moveTo(thing, place));
  const phrase = subjectBesidePile(thing);
  return phrase.from ? NOT_UNDERSTOOD : move({ ...phrase, from: place });
}

export const MOVE_READERS: Readers<typeof MOVES> = {
  NameIntent: (heard) => {
    const named = heard.meaning('first');
    if (named?.kind === 'card-in-pile') return move(subject(named));
    return { kind: 'name', name: named ?? UNCLEAR };
  },
  PlayIntent: (heard) => move(subject(heard.meaning('thing'))),
  PlayPileIntent: (heard) => move(source(heard)),
  MoveToIntent: (heard) => move(moveTo(heard.meaning('thing'), heard.meaning('place'))),
  BareMoveToIntent: (heard) => move(moveTo(heard.meaning('first'), heard.meaning('place'))),
  PlayOnIntent: (heard) => {
    const place = heard.meaning('place');
    return playedAt(heard.meaning('thing'), place, isPile(place, 'stock', 'hand', 'waste', 'deck'));
  },
  PlayInIntent: (heard) => {
    const place = heard.meaning('place');
    return playedAt(heard.meaning('card'), place, !isPile(place, 'build', 'foundation'));
  },
  MoveFromIntent: (heard) => move(cardFrom(heard)),
  MoveFromToIntent: (heard) => move({ ...cardFrom(heard), to: destination(heard.meaning('place')) }),
  MovePileToIntent: (heard) => move({ ...source(heard), to: destination(heard.meaning('place')) }),
  PlayToIntent: (heard) => move({ to: destination(heard.meaning('place')) }),
  WildAsIntent: (heard) =>
    move({ ...subject(heard.meaning('first')), as: cardName(heard.meaning('wildAs')) }),
  WildAsToIntent: (heard) =>
    move({
      ...moveTo(heard.meaning('first'), heard.meaning('place')),
      as: cardName(heard.meaning('wildAs')),
    }),
  WildFromAsIntent: (heard) => move({ ...cardFrom(heard), as: cardName(heard.meaning('wildAs')) }),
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
      : move({ to: discardPile(place) });
  },
  DiscardOnIntent: (heard) => discardTo({ kind: 'any-card' }, heard.meaning('place')),
  EndTurnIntent: move({ to: DISCARDS }),

  SelectIntent: (heard) => {
    const thing = heard.meaning('thing');
    const isBrowsed = thing?.kind === 'it' || thing?.kind === 'any-card';
    return isBrowsed ? { kind: 'select' } : { kind: 'select', phrase: subject(thing) };
  },
  SelectFromIntent: (heard) => ({ kind: 'select', phrase: cardFrom(heard) }),
  SelectHereIntent: { kind: 'select' },
  PlaceIntent: { kind: 'place' },
};
