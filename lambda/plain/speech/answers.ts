// Answers to free questions. The game's commentary is asked first, and what it leaves is answered alike for all.

import { type Card, PACK, without } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { ownHand, type Series } from '../../engine/series.ts';
import type { ClearQuery } from '../../play/contract.ts';
import { type CardName, isPile, matches, nameOf, type PileName } from '../../play/names.ts';
import type { Line } from '../../speech/ssml.ts';
import type { Style } from '../../speech/wording.ts';
import { count, number } from '../../speech/words.ts';
import type { Enquiry, Plain } from '../contract.ts';
import { bareSuit, named, withSuit } from '../play/cards.ts';
import { bySuit, cardList, nameWords, theCard } from './cards.ts';
import { titleWords } from './manual.ts';
import { scoreLines, totalLines } from './scores.ts';
import { does, sideOf, tally, who, whose } from './seats.ts';

const NO_TRUMPS = 'there are no trumps';

export function handLines(view: Series): string[] {
  const hand = ownHand(view);
  return hand.length > 0 ? bySuit(hand, 'your') : ['your hand is empty'];
}

export function answerLines(
  game: Plain,
  query: ClearQuery | Enquiry,
  view: Series,
  style: Style,
): readonly Line[] {
  const ask = (topic: Enquiry['topic'], more?: Partial<Enquiry>): readonly string[] =>
    recall(game, { about: 'deal', topic, ...more }, view, style);
  switch (query.about) {
    case 'deal':
      return recall(game, query, view, style);
    case 'mine':
      return handLines(view);
    case 'score':
      if (view.over) return scoreLines(game, view.players, view, style);
      return [...totalLines(game, view, style), ...ask('taken')];
    case 'game':
      return [titleWords(game, view, style), ...ask('turn')];
    case 'pile':
      return pileLines(query.pile, query.detail, view, ask);
    case 'opponent':
      return [...new Set([...ask('counts', { seat: query.seat }), ...ask('taken', { seat: query.seat })])];
    case 'where':
      return whereLines(game, query.card, view, style);
    case 'tops':
      return ask('trick');
    case 'under':
      return ask('pile');
    case 'face-down':
    case 'coming':
      return ['hidden cards stay hidden in this game', ...ask('stock')];
    default:
      return [...new Set([...game.commentary.state(view, style), ...ask('taken')]), ...handLines(view)];
  }
}

function pileLines(
  pile: PileName,
  detail: 'count' | 'cards' | undefined,
  view: Series,
  ask: (topic: Enquiry['topic'], more?: Partial<Enquiry>) => readonly string[],
): readonly string[] {
  if (isPile(pile, 'hand')) return detail === 'count' ? ask('counts', { seat: VIEWER }) : handLines(view);
  return ask(isPile(pile, 'stock', 'deck') ? 'stock' : 'pile');
}

/** Null for a trump when there are none. */
function askedCard({ commentary: { famous } }: Plain, name: CardName, view: Series): CardName | null {
  const isFamous = famous && name.definite && name.rank && !name.trump && matches(famous, name);
  return isFamous ? nameOf(famous) : withSuit(name, view);
}

function whereLines(game: Plain, said: CardName, view: Series, style: Style): readonly string[] {
  const name = askedCard(game, said, view);
  if (!name) return [NO_TRUMPS];
  const held = named(game, ownHand(view), name);
  if (held.length > 0) return bareSuit(name) ? bySuit(held, 'your') : [`you hold ${cardList(held)}`];
  const isOneCard = PACK.filter((card) => matches(card, name)).length === 1;
  return isOneCard
    ? recall(game, { about: 'deal', topic: 'gone', card: name }, view, style)
    : [`you have no ${nameWords(name)}`];
}

export function recall(game: Plain, asked: Enquiry, view: Series, style: Style): readonly string[] {
  const { topic, seat } = asked;
  if (seat !== undefined && !view.players[seat]) return ["that player isn't in this game"];
  const card = asked.card && askedCard(game, asked.card, view);
  if (card === null) return [NO_TRUMPS];
  const dealt = `${who(style, view.dealer)} dealt`;
  if (asked.part === 'dealer') return [dealt];
  const own = game.commentary.recall({ ...asked, card }, view, style);
  if (own && topic === 'reckoning' && view.over) {
    const gains = view.players.map(({ gained }) => gained);
    return [...own, `this deal: ${tally(view, style, gains)}`];
  }
  if (own) return own;
  switch (topic) {
    case 'gone':
    case 'out':
      return seenLines(game, topic, card ?? { kind: 'card' }, view);
    case 'counts':
    case 'taken':
      return card?.rank ? seenLines(game, 'gone', card, view) : [countWords(view, style, seat)];
    case 'turn':
      return [view.over ? 'the deal is over' : `it's ${whose(style, view.turn)} turn`, dealt];
    case 'worth':
      return [
        'cards count nothing while they are in a hand',
        ...recall(game, { ...asked, topic: 'taken' }, view, style),
      ];
    case 'partner': {
      const [, partner] = sideOf(view, VIEWER);
      return [partner ? `your partner is ${who(style, partner)}` : 'everyone plays alone'];
    }
    case 'contract':
      return [`${game.name} has no bids and no trumps`];
    case 'broken':
      return ['no suit needs breaking in this game'];
    case 'passed':
      return ['no cards are passed in this game'];
    case 'stock':
      return ['there is no stock: all the cards are dealt'];
    case 'voids':
      return ['nobody has to follow suit in this game'];
    default:
      return game.commentary.state(view, style);
  }
}

export function countWords({ players }: Series, style: Style, only?: number): string {
  const seats = [...players.keys()].filter((seat) => seat === (only ?? seat));
  const sizes = seats.map((seat) => players[seat].hand.length);
  if (seats.length > 1 && new Set(sizes).size === 1) return `everyone has ${count(sizes[0], 'card')}`;
  return seats
    .map((seat, index) =>
      index === 0
        ? `${does(style, seat, 'have')} ${count(sizes[0], 'card')}`
        : `${who(style, seat)} ${number(sizes[index])}`,
    )
    .join(', ');
}

/** Which of the cards that fit a name have been played, or have not been seen. */
function seenLines(game: Plain, topic: 'gone' | 'out', name: CardName, view: Series): string[] {
  const [fitting, gone, hand] = [
    PACK.filter((card) => matches(card, name)),
    game.commentary.gone(view),
    ownHand(view),
  ];
  if (fitting.length === 0) return [`there is no ${nameWords(name)} in this game`];
  if (fitting.length === 1) {
    const [card] = fitting;
    if (hand.includes(card)) return [`you hold ${theCard(card)}`];
    return [`${theCard(card)} ${gone.includes(card) ? 'has been played' : 'is still out'}`];
  }
  const out = without(fitting, [...gone, ...hand]);
  const cards: readonly Card[] = topic === 'gone' ? without(fitting, [...out, ...hand]) : out;
  if (cards.length === 0) return [topic === 'gone' ? 'none has been played' : 'none is still out'];
  return name.rank
    ? [`${topic === 'gone' ? 'played' : 'still out'}: ${cardList(cards)}`]
    : bySuit(cards, topic === 'gone' ? 'played in' : 'still out in');
}
