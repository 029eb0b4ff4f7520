import { ACE, type Card, colourOf, KING, rankOf, suitOf } from '../../../engine/cards.ts';
import { list, SUIT_WORDS } from '../../../speech/words.ts';
import type { Hindrance } from '../play/facts.ts';
import type { Refusal } from '../rules/moves.ts';
import { isEmpty, type View } from '../rules/table.ts';
import { neighbour, placed, placeWords, the } from './cards.ts';

export const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  'no-wilds': 'Klondike has no wilds',
  'no-opponents': 'Klondike has no opponent',
  'not-a-destination': 'cards go only to a column or a foundation. To turn the stock, say draw',
  'no-empty-column': 'no column is empty',
  'wrong-foundation': 'a foundation takes only its own suit',
  'stock-not-empty': "the stock isn't empty yet",
  'nothing-goes-up': 'no card can go to a foundation',
  'nothing-fits-there': 'no card can go there',
  'nothing-obvious': 'there is no obvious move',
  'nothing-in-stock': 'the stock is empty, and no card on the next pass fits this table',
  'out-of-reach': 'no draw will bring it to the top unless a card before it is played',
  'one-at-a-time': 'only a column moves several cards at once',
  'cannot-finish': "I can't finish from here yet",
  stuck: 'no move helps any more',
};

export function refusalWords(refusal: Refusal, view: View): string {
  switch (refusal.cause) {
    case 'game-over':
      return 'the game is over';
    case 'nothing-to-draw':
      return 'there is nothing to draw: the stock and the waste are empty';
    case 'no-more-passes':
      return `the stock is empty, and Vegas scoring allows only ${view.draw === 1 ? 'one pass' : 'three passes'}`;
    case 'not-showing':
      return `${the(refusal.card)} isn't showing`;
    case 'already-there':
      return `${the(refusal.card)} is already ${placed(refusal.to)}`;
    case 'covered':
      return `${the(refusal.card)} is covered by ${the(refusal.by)}`;
    case 'only-king':
      return refusal.to === 'foundation' || isEmpty(view.columns[refusal.to])
        ? 'only a king goes in an empty column'
        : `you haven't seen the next card in ${placeWords(refusal.to)}`;
    case 'wrong-colour':
      return `wrong colour: ${the(refusal.card)} and ${the(refusal.onto)} are both ${colourOf(refusal.card)}`;
    case 'wrong-rank':
      return `wrong rank: ${the(refusal.onto)} takes ${rankOf(refusal.onto) === ACE ? 'nothing' : neighbour(refusal.onto, -1)}`;
    case 'foundation-needs':
      return `the ${SUIT_WORDS[suitOf(refusal.card)]} foundation needs ${the(refusal.needs)} first`;
  }
}

export function noPlaceWords(cards: readonly Card[], { columns }: View): string {
  if (cards.length > 2) return 'none of those cards has a place to go';
  if (cards.length === 2) return `${list(cards.map(the))} have no place to go`;
  const [card] = cards;
  const run = columns.find(({ up }) => up.indexOf(card) > 0)?.up;
  if (run) return `${the(card)} is on ${the(run[run.indexOf(card) - 1])}, and has no other place`;
  return `${the(card)} has no place: it needs ${rankOf(card) === KING ? 'an empty column' : neighbour(card, 1)}`;
}
