import { type Card, cardOf, PACK, rankOf, suitOf } from '../../../engine/cards.ts';
import type { Obstacle, Reading } from '../../../play/contract.ts';
import {
  bareNumber,
  type CardName,
  type ClearPhrase,
  type MovePhrase,
  matches,
  nameOf,
  type Part,
  type PileName,
  pileName,
  type Spot,
} from '../../../play/names.ts';
import { type CardMove, coverOf, formatMove, placeOf } from '../rules/moves.ts';
import { COLUMNS, isEmpty, type Place, TARGETS, type Target, type View } from '../rules/table.ts';
import type { Doubt } from './facts.ts';
import { areaOf, bestPlaces, cardMoves, comesDown, headsColumn, isIdle, pileAt, placesOf } from './plays.ts';
import { cannot, explainMiss, explainNoCard, refuse } from './refusals.ts';

/** The face-up cards, covered or not, that a phrase could mean. */
function cardsMeant(view: View, { card, from }: ClearPhrase): Card[] {
  const places = from && placesOf(from);
  return PACK.filter((each) => {
    const place = placeOf(view, each);
    if (place === null || (places && !places.includes(place))) return false;
    if (from?.suit && from.suit !== suitOf(each)) return false;
    const pile = typeof place === 'number' ? view.columns[place].up : [each];
    if (from?.cards && pile.at(-from.cards) !== each) return false;
    if (from?.showing && !matches(pile[pile.length - 1], from.showing)) return false;
    return card ? matches(each, card) : typeof place === 'number' || !coverOf(view, each, place);
  });
}

/** The card that would lie under this one at a target. */
function cardUnder(view: View, card: Card, to: Target): Card | undefined {
  if (to !== 'foundation') return view.columns[to].up.at(-1);
  const height = view.foundations[suitOf(card)];
  return height > 0 ? cardOf(height, suitOf(card)) : undefined;
}

function allows(view: View, to: PileName | CardName | undefined, move: CardMove): boolean {
  if (!to) return true;
  if (to.kind === 'card') {
    const under = cardUnder(view, move.card, move.to);
    // "On the hearts" is also the hearts foundation while it is still empty.
    if (!under) return move.to === 'foundation' && !to.rank && to.suit === suitOf(move.card);
    return under !== move.card && matches(under, to);
  }
  if (!placesOf(to).includes(move.to) || (to.suit && to.suit !== suitOf(move.card))) return false;
  if (to.showing && !allows(view, to.showing, move)) return false;
  return !to.empty || move.to === 'foundation' || isEmpty(view.columns[move.to]);
}

function faultIn({ card, from, to, as }: ClearPhrase): Obstacle<'klondike'> | undefined {
  if (as || card?.rank === 'wild') return refuse(cannot('no-wilds'));
  const missing = [from, to].find((name) => name?.kind === 'pile' && placesOf(name).length === 0);
  if (missing?.kind === 'pile') return refuse({ kind: 'no-such-pile', pile: missing });
  if (to?.kind === 'pile' && !takesCards(to)) return refuse(cannot('not-a-destination'));
  return undefined;
}

export function takesCards(pile: PileName): boolean {
  return areaOf(pile) === 'column' || areaOf(pile) === 'foundation';
}

/** Keeps the items that pass, unless none does. */
function preferring<T>(items: readonly T[], wanted: (item: T) => boolean): readonly T[] {
  return items.some(wanted) ? items.filter(wanted) : items;
}

export function interpret(view: View, phrase: ClearPhrase): Reading<'klondike'> {
  const reading = read(view, phrase);
  const { card, from, to, bare } = phrase;
  const number = card && to && !from ? bareNumber(card) : undefined;
  if (number === undefined || number > COLUMNS.length) return reading;
  // "Three to four" may name two columns, as the game itself does.
  const onto = bare && to?.kind === 'card' ? bareNumber(to) : undefined;
  const perhaps = {
    from: pileName('column', number - 1),
    to: onto && onto <= COLUMNS.length ? pileName('column', onto - 1) : to,
  };
  const other = read(view, perhaps);
  if (!('move' in other)) return reading;
  if (bare) {
    const rival = 'move' in reading ? reading.move : undefined;
    const isSame = rival && formatMove(rival) === formatMove(other.move);
    return 'refused' in reading || 'perhaps' in reading || isSame
      ? other
      : { perhaps, guess: other.move, because: [] };
  }
  // With "the" or "on" and a card of that rank in play, the card was meant.
  const inPlay = [...view.waste.slice(-1), ...view.columns.flatMap(({ up }) => up)];
  if (!('refused' in reading) || inPlay.some((each) => rankOf(each) === number)) return reading;
  return { perhaps, guess: other.move, because: reading.refused.slice(0, 1) };
}

function read(view: View, phrase: ClearPhrase): Reading<'klondike'> {
  const { card, from, to } = phrase;
  const fault = faultIn(phrase);
  if (fault) return fault;
  if (!card && !from && !to) return { part: 'card' };
  const number = to?.kind === 'card' ? bareNumber(to) : undefined;
  if (number === undefined || number > COLUMNS.length) return match(view, phrase);

  // A bare number may be a rank or a column: "the six on the seven", "move two to two", "column one to five".
  const toColumn = { ...phrase, to: pileName('column', number - 1) };
  const [onCard, onColumn] = [match(view, phrase), match(view, toColumn)];
  const meant = cardsMeant(view, phrase);
  const rankShows = view.columns.some(({ up }) =>
    up.slice(-1).some((top) => rankOf(top) === number && !meant.includes(top)),
  );
  if (!card && from?.number && !('refused' in onColumn)) return onColumn;
  if (!('refused' in onCard)) return onCard;
  if (!rankShows) return card?.rank === number - 1 ? onCard : onColumn;
  return 'move' in onColumn ? { perhaps: toColumn, guess: onColumn.move, because: [] } : onCard;
}

function match(view: View, phrase: ClearPhrase): Reading<'klondike'> {
  const { card, from, to } = phrase;
  const cards = cardsMeant(view, phrase);
  if (cards.length === 0) return explainNoCard(view, phrase);

  // Points are lost by bringing a card down, so that takes the card's whole name, its source or a destination.
  const mayComeDown = from || (card && (to || (card.rank && card.suit)));
  let moves: readonly CardMove[] = cardMoves(view).filter(
    (move) =>
      cards.includes(move.card) &&
      allows(view, to, move) &&
      (mayComeDown || !comesDown(view, move)) &&
      (to || move.to === 'foundation' || !headsColumn(view, move.card)),
  );
  if (moves.length === 0) {
    const tried = cards
      .flatMap((each) => TARGETS.map((target): CardMove => ({ kind: 'move', card: each, to: target })))
      .filter((move) => allows(view, to, move));
    return explainMiss(view, phrase, cards, tried);
  }
  moves = preferring(moves, (move) => !comesDown(view, move));
  const gaining = new Set(moves.filter((move) => !isIdle(view, move)).map((move) => move.card));
  moves = preferring(moves, (move) => gaining.has(move.card));

  const best = bestPlaces(moves);
  if (best.length > 1 && best.every((move) => move.to !== 'foundation' && headsColumn(view, move.card)))
    return refuse(...best.map(({ card: king }) => ({ kind: 'king-stays', card: king }) as const));
  if (best.length > 1)
    return { part: 'card', doubt: { about: 'card', cards: best.map((move) => move.card) } };
  if (to?.kind === 'card' && moves.length > 1) {
    return {
      part: 'to',
      doubt: { about: 'target', card: best[0].card, targets: moves.map((move) => move.to) },
    };
  }
  return { move: best[0] };
}

export function pick(view: View, phrase: ClearPhrase): { spot: Spot } | Obstacle<'klondike'> {
  const fault = faultIn(phrase);
  if (fault) return fault;
  if (!phrase.card && !phrase.from) return { part: 'card' };
  const cards = cardsMeant(view, phrase);
  if (cards.length === 0) return explainNoCard(view, phrase);
  const placed = (card: Card): Place => placeOf(view, card) as Place;
  const column = phrase.from?.number === undefined ? undefined : placed(cards[0]);
  // A whole column is held as such: where it is put down decides how much of its run goes.
  if (!phrase.card && typeof column === 'number' && cards.length > 1)
    return { spot: { pile: pileAt(column) } };

  let free: readonly Card[] = cards.filter(
    (card) => typeof placed(card) === 'number' || !coverOf(view, card, placed(card)),
  );
  if (free.length === 0) return explainMiss(view, phrase, cards, []);
  free = preferring(free, (card) => placed(card) !== 'foundation');
  if (free.length > 1) return { part: 'card', doubt: { about: 'card', cards: free } };
  return { spot: { pile: pileAt(placed(free[0]), free[0]), card: nameOf(free[0]) } };
}

/** Puts an answer into the phrase that raised the question: "clubs", "the red one", "column two", "seven". */
export function refine(
  view: View,
  phrase: MovePhrase,
  part: Part,
  name: CardName | PileName,
): MovePhrase | null {
  const number = bareNumber(name);
  const column =
    number !== undefined && number <= COLUMNS.length ? pileName('column', number - 1) : undefined;
  if (part === 'to') {
    const asked = phrase.to?.kind === 'card' ? phrase.to : undefined;
    if (name.kind === 'pile' || !asked) return { ...phrase, to: name };
    if (column) return { ...phrase, to: column };
    return agree(name, asked) ? { ...phrase, to: { ...asked, ...defined(name) } } : null;
  }
  const asked = phrase.card?.kind === 'card' ? phrase.card : undefined;
  if (name.kind === 'pile') return { ...phrase, card: asked, from: name };
  if (part === 'from') return column ? { ...phrase, from: column } : null;
  if (!asked?.rank) return { ...phrase, card: { ...asked, ...defined(name) } };
  if (column && view.columns[(number as number) - 1].up.some((card) => matches(card, asked)))
    return { ...phrase, from: column };
  return agree(name, asked) ? { ...phrase, card: { ...asked, ...defined(name) } } : null;
}

function agree(one: CardName, other: CardName): boolean {
  return PACK.some((card) => matches(card, one) && matches(card, other));
}

/** Without the fields that were not said, so that it can be laid over an earlier name. */
function defined({ rank, suit, colour }: CardName): CardName {
  return { kind: 'card', ...(rank && { rank }), ...(suit && { suit }), ...(colour && { colour }) };
}

export function choices(doubt: Doubt): (CardName | PileName)[] {
  if (doubt.about === 'card') return doubt.cards.map(nameOf);
  return doubt.about === 'target' ? doubt.targets.map((target) => pileAt(target)) : [];
}
