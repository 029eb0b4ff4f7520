// What games of matching the top card until a hand is empty say and show alike.

import { known, ofSuit, rankOf, suitOf, without } from '../engine/cards.ts';
import { VIEWER } from '../engine/games.ts';
import { sum } from '../engine/lists.ts';
import type { Move } from '../engine/moves.ts';
import { seatAfter } from '../engine/seats.ts';
import { ownHand } from '../engine/series.ts';
import {
  MOST_REBUILDS,
  type SheddingEvent,
  type SheddingOptions,
  type SheddingRefusal,
  type SheddingRules,
  type SheddingView,
} from '../engine/shedding.ts';
import { cardCount } from '../screen/piles.ts';
import type { Manual, Style } from '../speech/wording.ts';
import {
  a,
  capitalised,
  cardWords,
  count,
  list,
  number,
  rankWord,
  SUIT_WORDS,
  times,
} from '../speech/words.ts';
import type { Commentary, Enquiry, OwnRule } from './contract.ts';
import { cardsIn } from './play/cards.ts';
import { countWords } from './speech/answers.ts';
import { bySuit, cardList, FEW, oneOf, rankName, theCard } from './speech/cards.ts';
import { does, verb, who, whoAll } from './speech/seats.ts';

type Drew = SheddingEvent & { kind: 'drew' };

/** `onWild` is what is added when a player goes out on a wild card. */
export function sheddingCommentary<Options extends SheddingOptions>(
  rules: SheddingRules<Options>,
  onWild = '',
): Commentary<SheddingView<Options>, SheddingEvent, SheddingRefusal> {
  return {
    narrate: (events, view, style, forcedFrom) => [
      ...narrate(events, view, style, forcedFrom),
      events.some((event) => event.kind === 'went-out' && event.onWild) ? onWild : '',
    ],
    state: (view, style) => [topWords(view), dueWords(view, style), countWords(view, style)],
    cue,
    prompt: ({ drawn, opening }) => (drawn && opening === 0 ? 'Play it, or keep it?' : undefined),
    whyNot: (refusal, view, moves) => whyNot(refusal, view, moves, rules.powers(view.options).wild),
    isAsking: ({ drawn }) => drawn !== null,
    recall: (enquiry, view, style) =>
      enquiry.topic === 'worth' || enquiry.topic === 'reckoning'
        ? [
            ...worthLines(rules, enquiry, view, style),
            enquiry.topic === 'reckoning' && isOutOnWild(view, rules.powers(view.options).wild) ? onWild : '',
          ]
        : recall(enquiry, view, style),
    effect(view, card, suit = suitOf(card)) {
      const { length } = ofSuit(without(ownHand(view), [card]), suit);
      return `leaves you ${length > 0 ? count(length, oneOf(suit)) : `no ${SUIT_WORDS[suit]}`}`;
    },
    gone: ({ pile }) => pile,
    note: ({ players }, seat) => cardCount(players[seat].hand.length),
    middle(view, names) {
      const { pile, stock, suit, direction, penalty, opening } = view;
      const status = [
        opening > 0 && 'Everyone opens with a club',
        suit && `${capitalised(SUIT_WORDS[suit])} named`,
        penalty > 0 && `${cardCount(penalty)} to draw`,
        direction < 0 &&
          view.players.length > 2 &&
          `Reversed: ${names.at(view.players.length - 1)} follows you`,
      ];
      return { status: status.filter(Boolean).join(' · '), pile, stock: stock.length, suit };
    },
    height: (card) => rules.worth(card) + rankOf(card) / 100,
  };
}

function isOutOnWild({ players, pile }: SheddingView, wild: number): boolean {
  return players.some(({ hand }) => hand.length === 0) && rankOf(pile[pile.length - 1]) === wild;
}

/** What the hands count. A score may be made of any of them, whoever asks about it. */
function worthLines(
  { worth }: Pick<SheddingRules, 'worth'>,
  { topic, seat }: Enquiry,
  { over, players }: SheddingView,
  style: Style,
): string[] {
  const only = topic === 'worth' ? seat : undefined;
  if (!over) {
    const own = `your hand counts ${count(sum(known(players[VIEWER].hand).map(worth)), 'point')}`;
    return only ? ['the other hands are hidden until the deal ends'] : [own];
  }
  return players.flatMap(({ hand }, each) => {
    if (each !== (only ?? each)) return [];
    if (hand.length === 0) return `${who(style, each)} went out`;
    const cards = known(hand);
    return `${who(style, each)} had ${cardList(cards)}: ${count(sum(cards.map(worth)), 'point')}`;
  });
}

function narrate(
  events: readonly SheddingEvent[],
  view: SheddingView,
  style: Style,
  forcedFrom: number,
): string[] {
  const lines: string[] = [];
  for (const [index, event] of events.entries()) {
    const before = events[index - 1] as SheddingEvent | undefined;
    const isForced = index >= forcedFrom && 'seat' in event && event.seat === VIEWER;
    const join = (words: string): number => lines.push(`${lines.pop()}, and ${words}`);
    switch (event.kind) {
      case 'played': {
        const { seat, card, suit } = event;
        const words = `${theCard(card, style)}${suit ? `, making it ${SUIT_WORDS[suit]}` : ''}`;
        if (isForced) lines.push(`your ${cardWords(card)} is forced`);
        else if (seat === VIEWER && index === 0 && !style.full) lines.push(words.replace(/^the /, ''));
        else if (
          before?.kind === 'drew' &&
          before.seat === seat &&
          before.cause !== 'forced' &&
          before.cause !== 'penalty'
        )
          join(`${verb(style, seat, 'play')} ${words}`);
        else if (
          before?.kind === 'played' &&
          // After "draws, and plays", a bare name and card would sound as if that player drew too.
          !isDrawBy(events[index - 2], before.seat) &&
          events[index + 1]?.kind !== 'last-card' &&
          before.seat !== VIEWER &&
          seat !== VIEWER &&
          !before.suit &&
          !style.full
        )
          lines.push(`${lines.pop()}, ${who(style, seat)} ${words}`);
        else lines.push(`${style.brief ? who(style, seat) : does(style, seat, 'play')} ${words}`);
        break;
      }
      case 'drew': {
        const others =
          event.cause === 'forced' && event.seat !== VIEWER ? forcedWith(events, index) : [event];
        const chose = isForced && event.cause !== 'forced' ? 'with nothing to play, ' : '';
        if (others[0] === event) lines.push(chose + drewWords(others, style));
        break;
      }
      case 'kept':
        lines.push(`you keep ${theCard(event.card, style)}`);
        break;
      case 'passed':
        lines.push(`${who(style, event.seat)} can't play or draw, and ${verb(style, event.seat, 'pass')}`);
        break;
      case 'rebuilt':
        lines.push(`the pile is shuffled into a new stock${event.left === 0 ? ', for the last time' : ''}`);
        break;
      case 'skipped':
        lines.push(`${does(style, event.seat, 'miss')} a turn`);
        break;
      case 'reversed':
        // Between two players the direction makes no difference.
        if (view.players.length > 2) lines.push('play reverses');
        break;
      case 'last-card':
        if (event.seat === VIEWER) lines.push(`${does(style, VIEWER, 'have')} one card left`);
        else join(`${verb(style, event.seat, 'have')} one card left`);
        break;
      case 'opened':
        if (style.full) lines.push('the opening is over');
        break;
      case 'went-out':
        lines.push(`${does(style, event.seat, 'go')} out`);
        break;
      case 'blocked':
        lines.push('nobody can move, so the deal is blocked');
        break;
      case 'attacked':
        // Otherwise the draw or the answer that follows tells of it, or the player's cue.
        if (event.seat !== VIEWER && index === events.length - 1)
          lines.push(owesWords(event.seat, event.penalty, style));
        break;
      case 'scored':
    }
  }
  return lines;
}

function isDrawBy(event: SheddingEvent | undefined, seat: number): boolean {
  return event?.kind === 'drew' && event.seat === seat;
}

/** The draws that one card forced on the other players, as far as they came to as many cards. */
function forcedWith(events: readonly SheddingEvent[], index: number): Drew[] {
  const start = events.findLastIndex(({ kind }, at) => at < index && kind === 'played');
  const end = events.findIndex(
    (event, at) =>
      at > index && (event.kind === 'played' || (event.kind === 'drew' && event.cause !== 'forced')),
  );
  return events
    .slice(start + 1, end < 0 ? undefined : end)
    .filter((event) => event.kind === 'drew')
    .filter(({ seat, own }) => seat !== VIEWER && own.length === (events[index] as Drew).own.length);
}

function drewWords(draws: readonly Drew[], style: Style): string {
  const [{ own, cause }] = draws;
  const seats = draws.map(({ seat }) => seat);
  const cards = known(own);
  if (own.length === 0) return `nothing is left for ${whoAll(style, seats)} to draw`;
  if (cards.length > 0)
    return `${does(style, seats, 'draw')} ${cards.length === 1 ? theCard(cards[0], style) : cardList(cards)}`;
  const size = own.length > 1 || cause !== 'choice' ? ` ${number(own.length)}` : '';
  return `${does(style, seats, 'draw')}${size}`;
}

function topWords({ pile, suit }: SheddingView): string {
  const top = pile.at(-1);
  if (!top) return 'the pile is empty';
  return `top card: ${cardWords(top)}${suit ? `, and ${SUIT_WORDS[suit]} were named` : ''}`;
}

function owesWords(seat: number, penalty: number, style: Style): string {
  return `${does(style, seat, 'owe')} ${count(penalty, 'card')}`;
}

/** A duty that the top card does not tell. */
function dueWords({ opening, penalty, turn, drawn, over }: SheddingView, style: Style): string {
  if (over) return '';
  if (opening > 0) return 'everyone opens with a club';
  if (drawn) return `you have drawn ${theCard(drawn)}`;
  return penalty > 0 ? owesWords(turn, penalty, style) : '';
}

function cue(
  view: SheddingView,
  moves: readonly Move[],
  style: Style,
  after: readonly SheddingEvent[],
): string[] {
  const { pile, opening, penalty, drawn } = view;
  const [cards, top] = [cardsIn(moves), pile.at(-1)];
  const justDrew = after.at(-1)?.kind === 'drew' && (after.at(-1) as Drew).own.length === 1;
  if (drawn)
    return [justDrew ? '' : `${theCard(drawn)} fits`, opening > 0 ? 'to open with it, say: play it' : ''];
  if (opening > 0)
    return cards.length > 0
      ? bySuit(cards, 'open with one of your')
      : [`you have no club, so ${wayOut(moves)}`];
  if (top && penalty > 0) {
    const draw = `draw ${number(penalty)}`;
    return [
      cards.length > 0
        ? `answer with ${cardList(cards, 'or')}, or ${draw}`
        : `you have no ${rankName(top)}, so say draw, to take ${number(penalty)}`,
    ];
  }
  const isTopNews = after.some(({ kind }) => kind === 'played') && !style.full;
  const hand = style.full && after.length > 0 ? bySuit(ownHand(view), 'your') : [];
  const choice =
    cards.length === 0
      ? `nothing fits, so ${wayOut(moves)}`
      : cards.length > FEW && !style.full
        ? `${count(cards.length, 'card')} fit`
        : `${style.brief ? 'fits:' : 'you can play'} ${cardList(cards, 'or')}`;
  return [isTopNews ? '' : topWords(view), ...hand, choice];
}

function wayOut(moves: readonly Move[]): string {
  return moves.some(({ kind }) => kind === 'draw') ? 'draw' : 'pass';
}

function whyNot(
  refusal: SheddingRefusal,
  view: SheddingView,
  moves: readonly Move[],
  wild: number,
): string | undefined {
  const cards = cardsIn(moves);
  const instead =
    cards.length > 0 ? `You can play ${cardList(cards, 'or')}` : `Nothing fits, so ${wayOut(moves)}`;
  switch (refusal.cause) {
    case 'no-match': {
      const needs = [oneOf(refusal.suit), ...(rankOf(refusal.top) === wild ? [] : [rankName(refusal.top)])];
      return `you need ${list(needs.map(a), 'or')}. ${instead}`;
    }
    case 'wild-on-wild':
      return `${a(rankWord(wild))} can't go on ${a(rankWord(wild))}. ${instead}`;
    case 'only-drawn':
      return `after drawing, you may only play ${theCard(refusal.card)}${view.opening > 0 ? '' : ', or keep it'}`;
    case 'must-answer':
      return `you must play ${a(rankWord(refusal.rank))}, or draw ${number(refusal.penalty)}`;
    case 'must-open':
      return `you must open with ${a(oneOf(refusal.suit))}. ${instead}`;
    case 'play-or-draw':
      return `you can't pass while there is a card to draw. ${instead}`;
    case 'nothing-to-draw':
      return `there is nothing left to draw. ${instead}`;
    case 'must-play':
      return `with nothing to draw, you must play if you can. ${instead}`;
    case 'name-a-suit':
      return `name a suit with ${theCard(refusal.card)}`;
    case 'names-no-suit':
      return `${theCard(refusal.card)} names no suit`;
    case 'not-now':
      return `play a card, or ${wayOut(moves)}`;
    default:
      return undefined;
  }
}

function recall({ topic, seat }: Enquiry, view: SheddingView, style: Style): string[] | undefined {
  const { stock, rebuilds, players, direction } = view;
  switch (topic) {
    case 'trick':
    case 'pile':
    case 'last-trick':
      return [topWords(view), dueWords(view, style)];
    case 'contract':
      return ['this game has no trumps', topWords(view)];
    case 'stock': {
      const left = MOST_REBUILDS - rebuilds;
      const more =
        left > 0
          ? `can be shuffled back ${times(left)}${rebuilds > 0 ? ' more' : ''}`
          : 'will not be shuffled back';
      return [`the stock has ${count(stock.length, 'card')}`, style.brief ? '' : `the pile ${more}`];
    }
    case 'turn':
      return view.over
        ? undefined
        : [
            `${does(style, view.turn, 'are')} to play, and then ${who(style, seatAfter(view.turn, players.length, direction))}`,
          ];
    case 'voids': {
      const lines = players.flatMap(({ misses }, each) => {
        const suits = new Set(misses.flatMap(({ drew, suit }) => (drew ? SUIT_WORDS[suit] : [])));
        return suits.size > 0 && each === (seat ?? each) && each !== VIEWER
          ? `${who(style, each)} drew on ${list([...suits])}`
          : [];
      });
      return lines.length > 0 ? lines : ['no draw has shown a missing suit'];
    }
    default:
      return undefined;
  }
}

export const DRAW_UNTIL: OwnRule = {
  title: 'Draw',
  values: [
    [false, 'One card', 'draw one card'],
    [true, 'Until one fits', 'draw until you can play'],
  ],
};

export const SHEDDING_TERMS: Manual['terms'] = {
  stock: 'The stock is the face-down pile that you draw from.',
  deck: 'The deck, or stock, is the face-down pile that you draw from.',
  discard: 'Cards are played face up on one pile, and only its top card matters.',
  follow: 'To follow suit is to play a card of the same suit as the top card, or of the suit that was named.',
  blocked:
    'A deal is blocked when nothing is left to draw and nobody can play. The hands are then counted as they stand.',
  pass: 'You pass to keep a card that you have just drawn, or when you can neither play nor draw.',
};

export const SHEDDING_EXAMPLES = {
  moves: [
    ['nine', 'Plays the nine that fits; "nine of clubs" names it in full', 'name', 'spoken'],
    ['draw', 'Takes a card, or all that you owe', 'draw', 'spoken'],
    ['keep it', 'Keeps the card just drawn; "play it" plays it', 'move', 'spoken'],
  ],
  questions: [
    ['my hand', 'Your cards, by suit; "my hearts" reads one suit', 'ask', 'spoken'],
    ["what's the top card", 'And the suit named with it', 'ask', 'spoken'],
    ["what's my hand worth", 'What it would count if the deal ended now', 'ask'],
    ['what did Fox draw on', 'The suits that a player may lack', 'ask'],
    ['card counts', 'How many cards each player holds', 'ask', 'spoken'],
  ],
} as const satisfies Manual['examples'];
