import { type Card, cardOf, colourOf, rankOf, SUITS } from '../../../engine/cards.ts';
import type { Spot } from '../../../play/names.ts';
import type { Style } from '../../../speech/wording.ts';
import { a, cardWords, count, list, number, rankWord, SUIT_WORDS } from '../../../speech/words.ts';
import type { Fact, Summary, Whereabouts } from '../play/facts.ts';
import type { CardMove } from '../rules/moves.ts';
import { COLUMNS, isEmpty, isWon, scoringOf, topsOfPass, type View } from '../rules/table.ts';
import { moveWords, nameWords, passWords, placeWords, scoreWords, styledCard, the } from './cards.ts';
import { wasteWords } from './events.ts';

/** More moves than this are counted, not listed, unless the detail is full. */
const MOST_MOVES = 5;

function runWords(up: readonly Card[], style: Style): string {
  const [first, last] = [styledCard(up[0], style), styledCard(up[up.length - 1], style)];
  return up.length === 1 ? first : `${first} down to ${last}`;
}

export function columnWords(view: View, index: number, style: Style, detail?: 'count' | 'cards'): string {
  const { down, up } = view.columns[index];
  const name = placeWords(index);
  if (up.length === 0) return `${name} is empty`;
  if (detail === 'count') return `${name}: ${number(down.length)} face down, ${number(up.length)} face up`;
  const cards = detail === 'cards' ? up.map(cardWords).join(', ') : runWords(up, style);
  const hidden = view.faces
    ? `face down, ${view.faces[index].map(cardWords).join(', ')};`
    : `${number(down.length)} face down,`;
  return `${name}: ${down.length > 0 ? `${hidden} then ` : ''}${cards}`;
}

function topWords(view: View, index: number, style: Style): string {
  const top = view.columns[index].up.at(-1);
  return top ? styledCard(top, style) : 'empty';
}

function foundationWords({ foundations }: View): string {
  const begun = SUITS.filter((suit) => foundations[suit] > 0);
  if (begun.length === 0) return 'the foundations are empty';
  return `foundations: ${begun.map((suit) => `${SUIT_WORDS[suit]} ${rankWord(foundations[suit])}`).join(', ')}`;
}

function stockWords({ stock, waste }: View): string {
  if (stock.length > 0) return `${count(stock.length, 'card')} in the stock`;
  return waste.length > 0
    ? `the stock is empty, with ${count(waste.length, 'card')} in the waste`
    : 'the stock and the waste are empty';
}

/** In draw three the two cards under the top show as well. */
function fanWords(view: View, style: Style): string {
  const under = view.waste.slice(-view.draw, -1).reverse().map(cardWords);
  return `${wasteWords(view.waste.at(-1), style)}${under.length > 0 ? `; under it, ${under.join(', then ')}` : ''}`;
}

/** The top of each column, and of the waste. */
export function reminder(view: View, style: Style): string[] {
  const columns = `columns: ${COLUMNS.map((index) => topWords(view, index, style)).join(', ')}`;
  return view.waste.length > 0 ? [columns, wasteWords(view.waste.at(-1), style)] : [columns];
}

export function recap(view: View, style: Style): string[] {
  if (isWon(view)) return [`you won, with ${scoreWords(view)}`];
  return [
    ...reminder(view, style),
    SUITS.some((suit) => view.foundations[suit] > 0) ? foundationWords(view) : '',
  ];
}

export function summary(view: View, of: Summary, style: Style): string[] {
  switch (of) {
    case 'table':
      if (isWon(view)) return recap(view, style);
      return [
        ...COLUMNS.map((index) => columnWords(view, index, style)),
        fanWords(view, style),
        foundationWords(view),
        stockWords(view),
      ];
    case 'tops':
      return COLUMNS.map(
        (index) => `${index === 0 ? 'column ' : ''}${number(index + 1)}: ${topWords(view, index, style)}`,
      );
    case 'waste':
      // The same words ask what the waste is, and with no card to name there is room to say.
      return [
        fanWords(view, style),
        view.waste.length > 0 || style.brief ? '' : 'it is where drawn cards go, face up',
      ];
    case 'waste-count':
      return [`${count(view.waste.length, 'card')} in the waste`];
    case 'whole-waste':
      return [
        view.waste.length > 0
          ? `waste, from the top: ${view.waste.toReversed().map(cardWords).join(', ')}`
          : 'waste empty',
      ];
    case 'foundations':
      return [foundationWords(view)];
    case 'stock':
      return [stockWords(view), passWords(view)];
    case 'seen-stock':
      return seenLines(view, style);
    case 'coming':
      return comingLines(view, style);
    case 'face-down': {
      const hiding = COLUMNS.filter((index) => view.columns[index].down.length > 0);
      const { faces } = view;
      if (faces && hiding.length > 0)
        return [
          'Face down, from the top:',
          ...hiding.map(
            (index) => `${placeWords(index)}: ${faces[index].toReversed().map(cardWords).join(', ')}`,
          ),
        ];
      const each = hiding.map(
        (index) => `${number(view.columns[index].down.length)} in ${placeWords(index)}`,
      );
      return [hiding.length > 0 ? `face down: ${each.join(', ')}` : 'no card is face down'];
    }
    case 'empty-columns': {
      const empty = COLUMNS.filter((index) => isEmpty(view.columns[index])).map((index) => number(index + 1));
      if (empty.length === 0) return ['no column is empty'];
      return [empty.length === 1 ? `column ${empty[0]} is empty` : `columns ${list(empty)} are empty`];
    }
    case 'score':
      return [`your score is ${scoringOf(view) === 'vegas' ? scoreWords(view) : number(view.score)}`];
  }
}

function seenWords(cards: readonly (Card | null)[], style: Style): string {
  return cards.flatMap((card) => (card ? styledCard(card, style) : [])).join(', ');
}

function toComeWords(view: View, cards: readonly (Card | null)[], style: Style): string {
  if (view.stock.includes(null)) return `${stockWords(view)}, not yet seen`;
  return cards.length > 0 ? `to come: ${seenWords(cards, style)}` : stockWords(view);
}

/** The stock's cards that have been seen: those still to come on this pass, then those passed. */
function seenLines(view: View, style: Style): string[] {
  const passed = view.waste.length > 0 ? `passed, in order: ${seenWords(view.waste, style)}` : '';
  return [toComeWords(view, view.stock, style), passed];
}

/** Only the cards that will lie on top, which in draw three a listener could not work out. */
function comingLines(view: View, style: Style): string[] {
  const { draw, stock, waste } = view;
  const tellsNext =
    waste.length > 0 && view.recyclesLeft !== 0 && !stock.includes(null) && (draw > 1 || stock.length === 0);
  const next = `next pass: ${seenWords(topsOfPass([...waste, ...stock], draw), style)}`;
  return [toComeWords(view, topsOfPass(stock, draw), style), tellsNext ? next : ''];
}

export function moveLines(view: View, moves: readonly CardMove[], style: Style): string[] {
  if (moves.length > 0) {
    const named = style.full ? moves : moves.slice(0, MOST_MOVES);
    const more = moves.length > named.length ? [`and ${number(moves.length - named.length)} more`] : [];
    return [`you can play ${[...named.map(moveWords), ...more].join('; ')}`];
  }
  if (isWon(view)) return ['the game is over'];
  if (view.stock.length > 0) return ['only a draw'];
  return [
    view.waste.length > 0 && view.recyclesLeft !== 0
      ? 'only turning the waste back'
      : 'no plain move is left. A hint may find a way on',
  ];
}

export function whereaboutsLines(cards: readonly Whereabouts[]): string[] {
  const seen = cards.filter(({ at }) => at !== 'unseen' && at !== 'face-down');
  const hidden = cards.filter((each) => !seen.includes(each));
  const names = hidden.map(({ card }) => the(card));
  const unknown =
    hidden[0]?.at === 'unseen'
      ? `you haven't seen ${list(names, 'or')}`
      : `${list(names)} ${hidden.length > 1 ? 'are' : 'is'} still face down`;
  return [...seen.map((each) => `${the(each.card)} is ${spotWords(each)}`), hidden.length > 0 ? unknown : ''];
}

function spotWords(where: Whereabouts): string {
  if (!('depth' in where)) return 'on its foundation';
  const { at, depth } = where;
  if (at === 'stock')
    return depth === 0 ? 'next in the stock' : `in the stock, after ${count(depth, 'card')}`;
  if (depth === 0) return `on top of ${placeWords(at)}`;
  return at === 'waste'
    ? `in the waste, ${count(depth, 'card')} back`
    : `in ${placeWords(at)}, under ${count(depth, 'card')}`;
}

export function wantsLines(view: View, { target, cards, ready }: Extract<Fact, { kind: 'wants' }>): string[] {
  const free = ready.length > 0 ? `${list(ready.map(the))} can go there now` : '';
  if (target === 'foundation')
    return [
      cards.length > 0 ? `the foundations take ${list(cards.map(the), 'or')}` : 'that foundation is complete',
      free,
    ];
  const top = view.columns[target].up.at(-1);
  const name = top ? `${the(top)} in ${placeWords(target)}` : placeWords(target);
  if (cards.length === 0) return [`nothing goes on ${name}`];
  const wanted = top
    ? nameWords({ kind: 'card', rank: rankOf(cards[0]), colour: colourOf(cards[0]) })
    : 'king';
  return [`${name} takes ${a(wanted)}`, free];
}

export function browsedWords(view: View, { pile }: Spot, style: Style): string {
  if (pile.pile === 'stock') return stockWords(view);
  if (pile.pile === 'waste') return fanWords(view, style);
  if (!pile.suit) return columnWords(view, (pile.number ?? 1) - 1, style);
  const height = view.foundations[pile.suit];
  return `${SUIT_WORDS[pile.suit]} foundation: ${height > 0 ? cardWords(cardOf(height, pile.suit)) : 'empty'}`;
}

export function heldWords(view: View, { pile, card }: Spot, style: Style): string {
  const index = (pile.number ?? 1) - 1;
  return card
    ? `holding the ${nameWords(card)}`
    : `holding as much of ${placeWords(index)} as will fit: ${runWords(view.columns[index].up, style)}`;
}
