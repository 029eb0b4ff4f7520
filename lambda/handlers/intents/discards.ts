import { PILES } from '../../games/cat-and-mouse/rules/table.ts';
import type { Command } from '../../play/command.ts';
import { type MovePhrase, pileName, UNCLEAR } from '../../play/names.ts';
import type { DISCARDS } from '../../speech/vocabulary/intents/discards.ts';
import { ANY_CARD, move, moveTo } from './moves.ts';
import {
  cardName,
  cardNumber,
  destination,
  isPile,
  type Named,
  numbered,
  subjectBesidePile,
} from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

const ANY_DISCARD = pileName('discard');

export function discarded(card: Named): MovePhrase {
  return { ...subjectBesidePile(card), to: ANY_DISCARD };
}

/** Whether "discard" and this number could be the name of a pile. */
export function isDiscardNumber(card: Named): boolean {
  return (cardNumber(card) ?? Number.POSITIVE_INFINITY) <= PILES.length;
}

export function discardPile(place: Named): MovePhrase['to'] {
  const number = cardNumber(place);
  if (number !== null) return numbered('discard', number);
  const named = isPile(place, 'discard', 'any', 'waste', 'column');
  return named ? { ...place, pile: 'discard' } : { ...UNCLEAR, discard: true };
}

/** A discard on a build contradicts itself, so nothing is made of it. */
function discardTo(card: Named, place: Named): Command {
  // A card with a suit or a colour is Klondike's, and can only be meant to move there.
  if (card?.kind === 'card' && (card.suit || card.colour)) return move(moveTo(card, place));
  if (isPile(place, 'build', 'foundation')) return NOT_UNDERSTOOD;
  return move({ ...subjectBesidePile(card), to: discardPile(place) });
}

function discardOnto(heard: Heard): Command {
  const place = heard.meaning('place');
  // "On the three" is a card, which play would take for pile three.
  const isCard = isDiscardNumber(place) && !heard.words('place').startsWith('number ');
  return discardTo(heard.meaning('card'), isCard ? null : place);
}

export const DISCARD_READERS: Readers<typeof DISCARDS> = {
  DiscardIntent: (heard) => move(discarded(heard.meaning('card'))),
  DiscardNumberIntent: (heard) => {
    const card = heard.meaning('card');
    const number = cardNumber(card);
    if (number !== null && heard.words('card').startsWith('number ')) {
      return { kind: 'name', name: numbered('discard', number) };
    }
    return card === null || number !== null
      ? { kind: 'discard-number', card: cardName(card) }
      : move(discarded(card));
  },
  DiscardToIntent: (heard) => discardTo(heard.meaning('card'), heard.meaning('place')),
  DiscardOntoIntent: discardOnto,
  // Unlike "discard", these verbs also play a card.
  TossToIntent: (heard) => {
    const place = heard.meaning('place');
    return isPile(place, 'build', 'foundation')
      ? move(moveTo(heard.meaning('card'), place))
      : discardOnto(heard);
  },
  DiscardNumberToIntent: (heard) => {
    const [card, place] = [heard.meaning('card'), heard.meaning('place')];
    const number = cardNumber(card);
    const isSource = isPile(place, 'build') || heard.words('card').startsWith('number ');
    if (number === null || !isDiscardNumber(card) || !isSource) return discardTo(card, place);
    return move({ from: numbered('discard', number), to: destination(place) });
  },
  DiscardPileToIntent: (heard) => {
    const place = heard.meaning('place');
    return isPile(place, 'build', 'column', 'foundation')
      ? move({ from: ANY_DISCARD, to: place })
      : discardTo(ANY_CARD, place);
  },
  DiscardOnIntent: (heard) => discardTo(ANY_CARD, heard.meaning('place')),
  DiscardStockIntent: move({ from: pileName('stock'), to: ANY_DISCARD }),
  EndTurnIntent: move({ to: ANY_DISCARD }),
};
