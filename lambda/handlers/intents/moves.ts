import type { Command } from '../../play/command.ts';
import { IT, type MovePhrase, type PileName, pileName, UNCLEAR, type Unclear } from '../../play/names.ts';
import type { MOVES } from '../../speech/vocabulary/intents/moves.ts';
import {
  cardName,
  cardNumber,
  destination,
  isPile,
  type Named,
  numbered,
  subject,
  subjectBesidePile,
} from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';
import { hidesItsBottom } from './which-card.ts';

const DISCARDS = pileName('discard');
export const ANY_CARD = { kind: 'any-card' } as const;
const FOUNDATION = pileName('foundation');

/** Nothing comes from an empty pile, so a phrase that says so was cut up wrongly. */
export function move(...phrases: MovePhrase[]): Command {
  const isMisread = phrases.some(({ from }) => from?.kind === 'pile' && from.empty);
  return isMisread ? NOT_UNDERSTOOD : { kind: 'move', phrases };
}

export function moveTo(thing: Named, place: Named): MovePhrase {
  return { ...subjectBesidePile(thing), to: destination(place) };
}

function source(heard: Heard): MovePhrase {
  return { from: heard.meaning('source') ?? UNCLEAR };
}

function fromBottom(heard: Heard, rest: MovePhrase): Command {
  const phrase = { ...source(heard), ...rest };
  return hidesItsBottom(phrase.from) ? NOT_UNDERSTOOD : move(phrase);
}

export function cardFrom(heard: Heard): MovePhrase {
  return { ...subjectBesidePile(heard.meaning('card')), ...source(heard) };
}

export function sentUp(thing: Named): MovePhrase {
  return { ...subject(thing), to: FOUNDATION };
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

/** "The one in column two" picks between cards that were offered, and is no ace. */
export function pointedOut(heard: Heard, place: Named): Command | null {
  return heard.words('card') === 'one' && place?.kind === 'pile' ? { kind: 'name', name: place } : null;
}

export function named(heard: Heard): Command {
  const name = heard.meaning('first');
  if (name?.kind === 'card-in-pile' || name?.kind === 'wild-as') return move(subject(name));
  return { kind: 'name', name: name ?? UNCLEAR };
}

function discardCounted(heard: Heard): PileName | Unclear {
  const number = heard.meaning('count');
  return number === null ? UNCLEAR : numbered('discard', number);
}

export const MOVE_READERS: Readers<typeof MOVES> = {
  NameIntent: named,
  FirstChoiceIntent: { kind: 'name', name: { ...numbered('any', 1), nth: true } },
  SecondChoiceIntent: { kind: 'name', name: { ...numbered('any', 2), nth: true } },
  NameDiscardIntent: (heard) => ({ kind: 'name', name: discardCounted(heard) }),
  MyDiscardToIntent: (heard) =>
    move({ from: discardCounted(heard), to: destination(heard.meaning('place')) }),
  NameDiscardsIntent: { kind: 'name', name: DISCARDS },
  PlayIntent: (heard) => move(subject(heard.meaning('thing'))),
  StockAgainIntent: move({ from: pileName('stock') }),
  PlayPileIntent: (heard) => move(source(heard)),
  PlayBottomIntent: (heard) => fromBottom(heard, {}),
  BottomToIntent: (heard) => fromBottom(heard, { to: destination(heard.meaning('place')) }),
  BottomUpIntent: (heard) => fromBottom(heard, { to: FOUNDATION }),
  MoveToIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    const isRecycle =
      (isPile(thing, 'waste') || thing?.kind === 'any-card') && isPile(place, 'stock', 'deck');
    return isRecycle ? { kind: 'recycle' } : move(moveTo(thing, place));
  },
  BareMoveToIntent: (heard) => move(moveTo(heard.meaning('first'), heard.meaning('place'))),
  OntoCardInIntent: (heard) => {
    const [showing, place] = [heard.meaning('lastCard'), heard.meaning('place')];
    const isClear =
      showing?.kind === 'card' && isPile(place, 'column', 'build', 'foundation', 'discard', 'any');
    return move(moveTo(heard.meaning('thing'), isClear ? { ...place, showing } : null));
  },
  MoveCountIntent: (heard) => {
    const [cards, from] = [heard.meaning('count'), heard.meaning('source')];
    return cards && from
      ? move({ from: { ...from, cards }, to: destination(heard.meaning('place')) })
      : NOT_UNDERSTOOD;
  },
  // "Read" is how "red" is often heard.
  RedMoveToIntent: (heard) => {
    const card = heard.meaning('card');
    const isRank = card?.kind === 'card' && card.rank !== 'wild' && !card.suit && !card.colour;
    return isRank ? move(moveTo({ ...card, colour: 'red' }, heard.meaning('place'))) : NOT_UNDERSTOOD;
  },
  PlayOnIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    // A discard ends the turn, so "play" is read as one only with a card and a pile both named.
    const fromDiscard = isPile(place, 'discard') && (thing?.kind === 'any-card' || !place.number);
    return playedAt(thing, place, fromDiscard || isPile(place, 'stock', 'hand', 'waste', 'deck'));
  },
  PlayInIntent: (heard) => {
    const place = heard.meaning('place');
    const isPointing = heard.words('thing') === 'one' && isPile(place, 'column');
    // "The one in column five" is whichever card was asked about, and no ace.
    return isPointing ? { kind: 'name', name: place } : playedIn(heard.meaning('thing'), place);
  },
  BareInIntent: (heard) => {
    const place = heard.meaning('place');
    const answer = pointedOut(heard, place);
    if (answer) return answer;
    // "Two in discard three" may be a play or a discard.
    return isPile(place, 'discard') ? NOT_UNDERSTOOD : playedIn(heard.meaning('card'), place);
  },
  DrawnCardIntent: (heard) => {
    const card = heard.words('card') === 'one' ? ANY_CARD : heard.meaning('card');
    return move({ ...subjectBesidePile(card), from: pileName('waste') });
  },
  HeldCardIntent: (heard) => move({ ...subject(heard.meaning('card')), from: pileName('hand') }),
  MoveFromIntent: (heard) => move(cardFrom(heard)),
  BareFromIntent: (heard) => pointedOut(heard, heard.meaning('source')) ?? move(cardFrom(heard)),
  TakeFromIntent: (heard) => {
    const phrase = cardFrom(heard);
    const isDraw =
      (!phrase.card || heard.words('card') === 'one') && isPile(heard.meaning('source'), 'stock', 'deck');
    return isDraw ? { kind: 'draw' } : move(phrase);
  },
  MoveFromToIntent: (heard) => move({ ...cardFrom(heard), to: destination(heard.meaning('place')) }),
  MovePileToIntent: (heard) => move({ ...source(heard), to: destination(heard.meaning('place')) }),
  PlayToIntent: (heard) => move({ to: destination(heard.meaning('place')) }),
  ItGoesIntent: (heard) => move(moveTo(IT, heard.meaning('place'))),
  WildAsIntent: (heard) => {
    const [first, as] = [heard.meaning('first'), cardName(heard.meaning('wildAs'))];
    // "Make build three an eleven", "pile one for the six".
    return move(
      isPile(first, 'build', 'any', 'column') ? { card: as, to: first } : { ...subject(first), as },
    );
  },
  ItAsIntent: (heard) => move({ card: IT, as: cardName(heard.meaning('wildAs')) }),
  WildAsToIntent: (heard) => {
    const [first, place] = [heard.meaning('first'), heard.meaning('place')];
    // A wild counts as a number only on a build, so any other pile is where it lies.
    const phrase = isPile(place, 'discard', 'stock', 'hand')
      ? { ...subject(first), from: place }
      : moveTo(first, place);
    return move({ ...phrase, as: cardName(heard.meaning('wildAs')) });
  },
  WildFromAsIntent: (heard) => move({ ...cardFrom(heard), as: cardName(heard.meaning('wildAs')) }),
  DiscardedCardIntent: (heard) => move({ ...subjectBesidePile(heard.meaning('card')), from: DISCARDS }),
  DiscardedCardToIntent: (heard) =>
    move({
      ...subjectBesidePile(heard.meaning('card')),
      from: DISCARDS,
      to: destination(heard.meaning('place')),
    }),
  SendUpIntent: (heard) => {
    const thing = heard.meaning('thing');
    // The "up" of "the card I turned up" is no destination.
    return move(/ (?:turned|flipped)$/.test(heard.words('thing') ?? '') ? subject(thing) : sentUp(thing));
  },
  SendUpFromIntent: (heard) => move({ ...cardFrom(heard), to: FOUNDATION }),
  SendPileUpIntent: (heard) => move({ ...source(heard), to: FOUNDATION }),
  UpToIntent: (heard) => {
    const [thing, place] = [heard.meaning('thing'), heard.meaning('place')];
    // "Five up to nine".
    if (cardNumber(thing) !== null && cardNumber(place) !== null) {
      return { kind: 'run', first: cardName(thing), last: cardName(place) };
    }
    // "Up to the hearts".
    if (place?.kind === 'card' && place.suit && !place.rank) {
      return move({ ...subject(thing), to: { ...FOUNDATION, suit: place.suit } });
    }
    return move(moveTo(thing, place));
  },
  CardDownIntent: (heard) => {
    const card = heard.meaning('card');
    // Only a card with a suit or colour can be on a foundation; "seven down" is just a play.
    return move({
      ...subject(card),
      ...(card?.kind === 'card' && (card.suit || card.colour) && { from: FOUNDATION }),
    });
  },
  BringDownIntent: (heard) => move({ ...subject(heard.meaning('card')), from: FOUNDATION }),

  SelectIntent: (heard) => {
    const thing = heard.meaning('thing');
    const isBrowsed = thing?.kind === 'it' || thing?.kind === 'any-card';
    return isBrowsed ? { kind: 'select' } : { kind: 'select', phrase: subject(thing) };
  },
  SelectFromIntent: (heard) => ({ kind: 'select', phrase: cardFrom(heard) }),
  SelectHereIntent: { kind: 'select' },
  PlaceIntent: { kind: 'place' },
};
