import { type Card, heightOf, known, PACK, rankOf } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { bySide, ownHand } from '../../engine/series.ts';
import type { Commentary, Enquiry } from '../../plain/contract.ts';
import { cardList, rankName, theCard } from '../../plain/speech/cards.ts';
import { does, sideOf, sidesOf, tally, verb, who } from '../../plain/speech/seats.ts';
import { type CardName, matches } from '../../play/names.ts';
import type { Line } from '../../speech/ssml.ts';
import type { Style } from '../../speech/wording.ts';
import { cardWords, count, list, number, runsOf } from '../../speech/words.ts';
import {
  cardsTaken,
  type Event,
  MOST_CARDS,
  pointsIn,
  pointsOf,
  pointsSeen,
  type Refusal,
  type View,
} from './rules.ts';

export const commentary: Commentary<View, Event, Refusal> = {
  narrate,
  state: (view) => [pileWords(view)],
  cue(view, _, style, after) {
    const isNews = after.some(({ kind }) => kind === 'played') && !style.full;
    const size = view.pile.length > 2 && !style.brief ? `${count(view.pile.length, 'card')} in the pile` : '';
    // A new deal has just read the hand out.
    return [isNews ? size : pileWords(view), after.length > 0 ? `your hand: ${byRank(ownHand(view))}` : ''];
  },
  recall,
  gone: ({ pile, players }) => known([...pile, ...players.flatMap(({ captured }) => captured)]),
  note: (view, seat) => `${pointsSeen(view)[seat]} won`,
  middle: ({ pile, stock }) => ({ status: '', pile, stock: stock.length }),
  height,
  effect: ({ pile }) => (pile.length === 0 ? 'starts a new pile' : 'leaves the pile on the table'),
  alike: (_, card, other) => rankOf(card) === rankOf(other) && pointsOf(card) === pointsOf(other),
};

function height(card: Card): number {
  return heightOf(card) + pointsOf(card) / 10;
}

/** Suits matter only in the two cards that score by theirs. */
function shortName(card: Card): string {
  return pointsOf(card) > 1 ? cardWords(card) : rankName(card);
}

/** "four, two sevens, ten of diamonds". */
function byRank(cards: readonly Card[]): string {
  const names = cards.toSorted((a, b) => height(a) - height(b)).map(shortName);
  return runsOf(names, (a, b) => a === b)
    .map(([name, ...more]) =>
      more.length > 0 ? `${number(more.length + 1)} ${name}${name === 'six' ? 'es' : 's'}` : name,
    )
    .join(', ');
}

function haulWords(size: number, points: number, { brief }: Style): string {
  return `${brief ? number(size) : count(size, 'card')}${points > 0 ? `, with ${count(points, 'point')}` : ''}`;
}

function narrate(events: readonly Event[], view: View, style: Style, forcedFrom: number): Line[] {
  const lines: string[] = [];
  for (const [index, event] of events.entries()) {
    switch (event.kind) {
      case 'played': {
        const { seat, card } = event;
        const name = style.full ? cardWords(card) : shortName(card);
        if (seat === VIEWER && index >= forcedFrom) lines.push(`your ${cardWords(card)} is forced`);
        else if (seat === VIEWER && index === 0 && !style.full)
          lines.push(style.brief ? name : cardWords(card));
        else
          lines.push(
            style.brief ? `${who(style, seat)} ${name}` : `${does(style, seat, 'play')} the ${name}`,
          );
        break;
      }
      case 'captured': {
        const { seat, count: size, points, bonus } = event;
        if (bonus > 0) lines.push('pişti!', `${number(bonus + points)} points to ${who(style, seat)}`);
        else if (seat === VIEWER || index === 0)
          lines.push(`${does(style, seat, 'take')} ${haulWords(size, points, style)}`);
        else lines.push(`${lines.pop()}, and ${verb(style, seat, 'take')} ${haulWords(size, points, style)}`);
        break;
      }
      case 'looked':
        lines.push(`face down ${event.cards.length > 1 ? 'were' : 'was'} ${cardList(event.cards)}`);
        break;
      case 'dealt':
        lines.push(event.left === 0 ? 'the last cards are dealt' : 'new cards');
        break;
      case 'swept':
        lines.push(
          `${does(style, event.seat, 'get')} what is left: ${haulWords(event.count, event.points, style)}`,
        );
        break;
      case 'most-cards':
        lines.push(`${does(style, sideOf(view, event.seat), 'have')} the most cards, ${number(event.count)}`);
        break;
      case 'scored':
    }
  }
  return lines;
}

function pileWords({ pile }: View): string {
  const top = pile.at(-1);
  if (!top) return 'the table is empty';
  return pile.length === 1
    ? `${theCard(top)} lies alone`
    : `${theCard(top)} is on top of ${count(pile.length - 1, 'card')}`;
}

/** Where one card is, if the player has seen it played. */
function whereabouts(name: CardName, { pile, players }: View, style: Style): string[] | undefined {
  const [card, another] = PACK.filter((each) => matches(each, name));
  if (!card || another) return undefined;
  if (pile.includes(card)) return [`${theCard(card)} is in the pile`];
  const seat = players.findIndex(({ captured }) => captured.includes(card));
  return seat < 0 ? undefined : [`${who(style, seat)} took ${theCard(card)}`];
}

function reckoning(view: View, style: Style, only?: number): string[] {
  const { options, players, over } = view;
  const [sizes, seen] = [cardsTaken(view), pointsSeen(view)];
  const bonuses = bySide(
    options,
    players.map(({ bonus }) => bonus),
  );
  return (only === undefined ? sidesOf(view) : [sideOf(view, only)]).map((side) => {
    const [seat] = side;
    const hasMost = over && sizes.every((size, other) => size < sizes[seat] || side.includes(other));
    const most = hasMost ? MOST_CARDS : 0;
    // The score also counts face-down cards that the player never saw.
    const inCards = (over ? players[seat].gained - most : seen[seat]) - bonuses[seat];
    const parts = [
      `${count(inCards, 'point')} in cards`,
      ...(bonuses[seat] > 0 ? [`${number(bonuses[seat])} for pişti`] : []),
      ...(hasMost ? [`${number(most)} for the most cards`] : []),
    ];
    return `${does(style, side, 'have')} ${list(parts)}`;
  });
}

function recall({ topic, seat, card }: Enquiry, view: View, style: Style): string[] | undefined {
  const { pile, faceDown, stock, lastCapture, players } = view;
  switch (topic) {
    case 'trick':
      return [pileWords(view)];
    case 'pile': {
      if (pile.length < 2) return [pileWords(view)];
      const cards = [
        ...known(pile).map(shortName).reverse(),
        ...(faceDown > 0 ? [`${number(faceDown)} face down`] : []),
      ];
      return [
        `from the top: ${list(cards)}`,
        `${count(pile.length, 'card')}, with ${count(pointsIn(pile), 'point')} showing`,
      ];
    }
    case 'last-trick':
      return [lastCapture === null ? 'nobody has captured yet' : `${who(style, lastCapture)} captured last`];
    case 'stock':
      return [`${count(stock.length, 'card')} left to deal`];
    case 'reckoning':
      return reckoning(view, style, seat);
    case 'gone':
    case 'out':
      return card && whereabouts(card, view, style);
    case 'taken': {
      if (card) return whereabouts(card, view, style);
      const [cards, points] = [cardsTaken(view), pointsSeen(view)];
      const isShort = players.some(({ captured }) => captured.includes(null));
      const unseen = isShort ? ", apart from the face-down cards that you haven't seen" : '';
      if (seat === undefined)
        return [
          `points in this deal${unseen}: ${tally(view, style, points)}`,
          `cards: ${tally(view, style, cards)}`,
        ];
      return [
        `${does(style, sideOf(view, seat), 'have')} taken ${count(cards[seat], 'card')} and ${count(points[seat], 'point')}${unseen}`,
      ];
    }
    default:
      return undefined;
  }
}
