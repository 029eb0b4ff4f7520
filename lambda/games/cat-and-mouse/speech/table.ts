import { VIEWER } from '../../../engine/games.ts';
import type { Spot } from '../../../play/names.ts';
import type { Style } from '../../../speech/wording.ts';
import { a, count, list, number } from '../../../speech/words.ts';
import { catAndMouseCover } from '../cover.ts';
import type { Summary } from '../play/facts.ts';
import { type Card, HIGHEST, WILD } from '../rules/cards.ts';
import { cardAt, type Play } from '../rules/moves.ts';
import { gameWinners, scoresOf } from '../rules/scoring.ts';
import { knownCards, needOf, PILES, type View } from '../rules/table.ts';
import { buildName, cardWord, discardName, grouped, sourceWords, whose } from './cards.ts';
import { bySeat, scoreWords, standingLines } from './events.ts';

/** Builds are always read in their order, so the third number is build three's. */
export function needs({ builds }: View): string {
  const needed = builds.map((build) => number(needOf(build)));
  return new Set(needed).size === 1 ? `all need ${needed[0]}` : `need ${needed.join(', ')}`;
}

export function buildWords(view: View, index: number): string {
  return `${buildName(index)} needs ${a(number(needOf(view.builds[index])))}`;
}

export function handWords(view: View): string {
  return `hand: ${grouped(knownCards(view.players[VIEWER].hand)).join(', ') || 'empty'}`;
}

function stockWords(view: View, seat: number): string {
  const { stock } = view.players[seat];
  return stock.length > 0 ? `stock ${cardWord(stock.at(-1))}, ${number(stock.length)} left` : 'stock empty';
}

function hasDiscards(view: View, seat: number): boolean {
  return view.players[seat].discards.some((pile) => pile.length > 0);
}

function discardWords(view: View, seat: number): string {
  const tops = view.players[seat].discards.map((pile) => cardWord(pile.at(-1)));
  return hasDiscards(view, seat) ? `discards: ${tops.join(', ')}` : 'no discards';
}

export function pileWords(view: View, seat: number, index: number, style: Style): string {
  const pile = view.players[seat].discards[index];
  const name = seat === VIEWER ? discardName(index) : `${whose(seat, style)} ${discardName(index)}`;
  if (pile.length === 0) return `${name} is empty`;
  return `${name}${pile.length > 1 ? ', from the top' : ''}: ${pile.toReversed().map(cardWord).join(', ')}`;
}

export function opponentLines(
  view: View,
  seat: number,
  style: Style,
  part?: 'stock' | 'discards' | 'hand',
): string[] {
  const name = style.names[seat];
  if (part === 'hand') return [`${name} holds ${count(view.players[seat].hand.length, 'card')}, unseen`];
  if (part === 'discards')
    return [
      hasDiscards(view, seat)
        ? `${whose(seat, style)} ${discardWords(view, seat)}`
        : `${name} has no discards`,
    ];
  return [`${name}: ${stockWords(view, seat)}`, part ? '' : discardWords(view, seat)];
}

function opponentsOf(view: View): number[] {
  return [...view.players.keys()].filter((seat) => seat !== VIEWER);
}

export function reminder(view: View): string[] {
  return [
    stockWords(view, VIEWER),
    `builds ${needs(view)}`,
    handWords(view),
    hasDiscards(view, VIEWER) ? discardWords(view, VIEWER) : '',
  ];
}

export function recap(view: View, style: Style): string[] {
  if (view.over) return standingLines(view, style);
  const stocks = opponentsOf(view).map(
    (seat) => `${whose(seat, style)} stock ${cardWord(view.players[seat].stock.at(-1))}`,
  );
  return [...reminder(view), style.brief ? '' : stocks.join(', ')];
}

export function summary(view: View, of: Summary, style: Style): string[] {
  const stocks = `cards left in stock: ${bySeat(
    view.players.map(({ stock }) => stock.length),
    style,
  )}`;
  switch (of) {
    case 'table':
      return [
        `builds ${needs(view)}`,
        ...summary(view, 'mine', style),
        ...opponentsOf(view).flatMap((seat) => opponentLines(view, seat, style)),
      ];
    case 'mine':
      return [`your ${stockWords(view, VIEWER)}`, discardWords(view, VIEWER), handWords(view)];
    case 'builds':
      return style.full ? PILES.map((index) => buildWords(view, index)) : [`builds ${needs(view)}`];
    case 'hand':
      return [handWords(view)];
    case 'stock':
      return [`your ${stockWords(view, VIEWER)}`];
    case 'discards':
      return [discardWords(view, VIEWER)];
    case 'deck': {
      const waiting =
        view.reshuffle && view.cleared.length > 0
          ? `, and ${number(view.cleared.length)} to shuffle back in`
          : '';
      return [`${count(view.deck.length, 'card')} in the ${style.deck}${waiting}`];
    }
    case 'score':
      return [
        scoreWords(scoresOf(view), gameWinners(view) ? null : view.target, style),
        view.over ? '' : stocks,
      ];
    case 'game':
      return [gameWords(view, style), view.over ? '' : 'it is your turn'];
    case 'way-to-stock':
      return [wayToStock(view)];
    case 'stocks':
      return [stocks];
  }
}

export function gameWords(view: View, { names }: Style): string {
  const length = view.target === null ? 'one round' : `to ${number(view.target)}`;
  const rivals = list(opponentsOf(view).map((seat) => names[seat]));
  return `${catAndMouseCover.name}, ${view.reshuffle ? '' : 'one deck, '}${length}, against ${rivals}`;
}

/** The numbers between the nearest build and the stock card, going round past twelve if need be. */
function wayToStock(view: View): string {
  const card = view.players[VIEWER].stock.at(-1);
  if (typeof card !== 'number') return 'your stock wild fits any build';
  const gaps = view.builds.map((build) => (card - needOf(build) + HIGHEST) % HIGHEST);
  const gap = Math.min(...gaps);
  const build = gaps.indexOf(gap);
  if (gap === 0) return `your stock ${number(card)} fits ${buildName(build)}`;
  const [first, last] = [number(needOf(view.builds[build])), number(card === 1 ? HIGHEST : card - 1)];
  return `for your stock ${number(card)}, ${buildName(build)} needs ${gap === 1 ? a(first) : `${first} through ${last}`}`;
}

export function playWords(view: View, { from, build }: Play): string {
  const wild = cardAt(view.players[VIEWER], from) === WILD;
  return `${sourceWords(view, from)} on ${wild ? 'any build' : buildName(build)}`;
}

export function whereaboutsWords(view: View, card: Card): string {
  const { stock, hand, discards } = view.players[VIEWER];
  const held = hand.filter((each) => each === card).length;
  const inPiles = PILES.filter((index) => discards[index].includes(card)).map((index) => {
    const depth = discards[index].length - 1 - discards[index].lastIndexOf(card);
    return depth === 0
      ? `on top of ${discardName(index)}`
      : `in ${discardName(index)} under ${count(depth, 'card')}`;
  });
  const places = [
    stock.at(-1) === card ? 'on your stock' : '',
    held > 0 ? `${held > 1 ? `${number(held)} ` : ''}in your hand` : '',
    ...inPiles,
  ].filter(Boolean);
  return places.length > 0 ? `${cardWord(card)}: ${list(places)}` : `you have no ${cardWord(card)}`;
}

function spotCard(view: View, { pile, card }: Spot): string {
  const seat = view.players[VIEWER];
  if (card) return card.rank === 'wild' ? 'wild' : number(card.rank ?? 0);
  return cardWord((pile.pile === 'stock' ? seat.stock : seat.discards[(pile.number ?? 1) - 1]).at(-1));
}

export function browsedWords(view: View, spot: Spot): string {
  const index = (spot.pile.number ?? 1) - 1;
  if (spot.pile.pile === 'build') return buildWords(view, index);
  if (spot.pile.pile === 'stock') return stockWords(view, VIEWER);
  return spot.card ? `hand card ${spotCard(view, spot)}` : `${discardName(index)}: ${spotCard(view, spot)}`;
}

export function heldWords(view: View, spot: Spot): string {
  const source = spot.pile.number ? discardName(spot.pile.number - 1) : `your ${spot.pile.pile}`;
  return `holding the ${spotCard(view, spot)} from ${source}`;
}
