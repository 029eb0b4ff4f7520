// What games of tricks say and show alike.

import { type Card, heightOf, ofSuit, PACK, type Suit, suitOf, without } from '../engine/cards.ts';
import { VIEWER } from '../engine/games.ts';
import type { Move } from '../engine/moves.ts';
import { seatAfter, type Witnessed } from '../engine/seats.ts';
import { ownHand, type Series, type SeriesEvent } from '../engine/series.ts';
import {
  finishedTricks,
  openTrick,
  playedCards,
  SEATS,
  type Trick,
  type TrickDuty,
  type TrickEvent,
  takerOf,
  topCard,
} from '../engine/tricks.ts';
import { matches } from '../play/names.ts';
import type { Manual, Style } from '../speech/wording.ts';
import { cardWords, count, list, SUIT_WORDS } from '../speech/words.ts';
import type { Enquiry, Refusal } from './contract.ts';
import { cardsIn, SUIT_ORDER, trumpsIn } from './play/cards.ts';
import type { Middle } from './screen/middle.ts';
import { bySuit, cardList, choiceOf, FEW, oneOf, rankName, theCard } from './speech/cards.ts';
import { does, verb, who } from './speech/seats.ts';

interface TrickView extends Series {
  readonly tricks: readonly Trick[];
}

type Played = SeriesEvent & { kind: 'played' };
type Took = TrickEvent & { kind: 'took' };

/** When more tricks than this are told at once in brief, the earlier ones are told without their cards. */
const TRICKS_IN_FULL = 2;

/**
 * Tells cards and tricks, a sentence to a trick: "Fox leads the ten of clubs, Badger the king". `other` words the
 * game's own events, and an empty string leaves one out.
 */
export function narrateTricks<Event extends Witnessed>(
  events: readonly Event[],
  view: TrickView,
  style: Style,
  forcedFrom: number,
  other: (event: Event, index: number) => string,
): string[] {
  const takings = events.filter(({ kind }) => kind === 'took') as Witnessed[] as Took[];
  const tricks = [...takings, ...view.tricks].map(({ cards }) => cards);
  const unheard = style.brief ? takings.slice(0, -TRICKS_IN_FULL).flatMap(({ cards }) => cards) : [];
  const lines: string[] = [];
  let before: Card | undefined;
  /** Whether the next card joins the last sentence. */
  let isOpen = false;
  let broken = '';
  const join = (words: string): void => {
    lines.push(`${lines.pop()}, ${words}`);
  };

  for (const [index, any] of events.entries()) {
    const event = any as Witnessed as Played | TrickEvent;
    if (event.kind === 'played') {
      const { seat, card } = event;
      const isOwn = seat === VIEWER;
      if (unheard.includes(card) && !isOwn) continue;
      const [led] = tricks.find((cards) => cards.includes(card)) ?? [card];
      const previous = events[index - 1] as Witnessed | undefined;
      if (isOwn && index >= forcedFrom) lines.push(`your ${cardWords(card)} is forced`);
      else if (isOwn && index === 0 && !style.full) lines.push(theCard(card, style).replace(/^the /, ''));
      else if (card === led && previous?.kind === 'took' && !broken && !style.brief)
        join(`and ${verb(style, seat, 'lead')} ${theCard(card)}`);
      else if (card === led) lines.push(`${does(style, seat, 'lead')} ${theCard(card, style)}`);
      else {
        const words = followWords(seat, card, led, before, trumpsIn(view), style);
        if (isOpen) join(words);
        else lines.push(before ? words : `${does(style, seat, 'play')} ${theCard(card, style)}`);
      }
      isOpen = !isOwn;
      before = card;
    } else if (event.kind === 'broken') broken = `${suitName(event.suit, view)} are broken`;
    else {
      if (broken) lines.push(broken);
      lines.push(event.kind === 'took' ? tookWords(event, style) : other(any, index));
      [before, isOpen, broken] = [undefined, false, ''];
    }
  }
  return [...lines, broken];
}

/** A card's suit is left out only while it is the suit led, and no other has been named since. */
function followWords(
  seat: number,
  card: Card,
  led: Card,
  before: Card | undefined,
  trumps: Suit | undefined,
  style: Style,
): string {
  const suit = suitOf(card);
  const isSame = before && suitOf(before) === suit && suit === suitOf(led) && !style.full;
  if (suit === trumps && suit !== suitOf(led))
    return `${does(style, seat, 'trump')} with ${style.full ? theCard(card) : `the ${rankName(card)}`}`;
  return `${who(style, seat)} ${isSame ? `${style.brief ? '' : 'the '}${rankName(card)}` : theCard(card, style)}`;
}

function tookWords({ seat, points }: Took, style: Style): string {
  return `${does(style, seat, 'take')} ${points ? count(points, 'point') : 'it'}`;
}

function trickWords({ leader, cards }: Trick, style: Style): string {
  return cards
    .map(
      (card, index) =>
        `${who(style, seatAfter(leader, SEATS, index))} ${index === 0 ? 'led ' : ''}${theCard(card)}`,
    )
    .join(', ');
}

export function trickState(view: TrickView, style: Style): string {
  const trick = view.tricks.at(-1);
  return trick && openTrick(view.tricks).length > 0 ? trickWords(trick, style) : 'no card is on the table';
}

/** The cards that may be played, when they are few. */
export function trickCue(view: TrickView, moves: readonly Move[], style: Style): string[] {
  const [cards, [led]] = [cardsIn(moves), openTrick(view.tricks)];
  const suit = suitOf(cards[0]);
  const isVoid = led && ofSuit(cards, suitOf(led)).length === 0;
  const lack = isVoid ? [`${style.full ? 'you have ' : ''}no ${SUIT_WORDS[suitOf(led)]}`] : [];
  const isOneSuit = cards.every((card) => suitOf(card) === suit);
  if (isOneSuit && cards.length < ofSuit(ownHand(view), suit).length)
    return [...lack, `you must play ${cardList(cards, 'or')}`];
  const isFew = isOneSuit || style.full || cards.length <= (style.brief ? FEW / 2 : FEW);
  return [...lack, ...(isFew ? bySuit(cards, style.brief ? '' : 'your') : [])];
}

export function leadPrompt({ tricks }: TrickView): string | undefined {
  return openTrick(tricks).length === 0 ? 'Your lead?' : undefined;
}

function suitName(suit: Suit, view: Series): string {
  return suit === trumpsIn(view) ? 'trumps' : SUIT_WORDS[suit];
}

export function dutyWords(refusal: Refusal, view: Series, moves: readonly Move[]): string | undefined {
  const duty = refusal as TrickDuty;
  if (duty.cause === 'follow-suit')
    return `you must follow ${SUIT_WORDS[duty.suit]}: ${choiceOf(cardsIn(moves))}`;
  if (duty.cause === 'not-broken')
    return `${suitName(duty.suit, view)} aren't broken yet, so lead another suit`;
  return undefined;
}

export function recallTricks(
  { topic, card, seat }: Enquiry,
  view: TrickView,
  style: Style,
): string[] | undefined {
  const trumps = trumpsIn(view);
  switch (topic) {
    case 'trick':
    case 'pile': {
      const trick = view.tricks.at(-1);
      const isContested = trick && openTrick(view.tricks).length > 1;
      return [
        trickState(view, style),
        isContested ? `${does(style, takerOf(trick, trumps), 'are')} winning it` : '',
      ];
    }
    case 'last-trick': {
      const trick = finishedTricks(view.tricks).at(-1);
      if (!trick) return ['no trick has been taken yet'];
      return [trickWords(trick, style), `${who(style, takerOf(trick, trumps))} took it`];
    }
    case 'gone':
    case 'out':
    case 'taken': {
      const [only, another] = PACK.filter((each) => card && matches(each, card));
      const trick = !another && finishedTricks(view.tricks).find(({ cards }) => cards.includes(only));
      return trick
        ? [`${theCard(only)} has been played, and ${who(style, takerOf(trick, trumps))} took it`]
        : undefined;
    }
    case 'voids':
      return voidLines(view, style, seat, card?.suit);
    default:
      return undefined;
  }
}

function voidLines({ tricks, players }: TrickView, style: Style, only?: number, wanted?: Suit): string[] {
  const lacks = (seat: number, suit: Suit): boolean =>
    tricks.some(({ leader, cards }) => {
      const card = cards[seatAfter(seat, SEATS, -leader)];
      return suitOf(cards[0]) === suit && card && suitOf(card) !== suit;
    });
  const lines = [...players.keys()].flatMap((seat) => {
    const suits = SUIT_ORDER.filter((suit) => suit === (wanted ?? suit) && lacks(seat, suit));
    if (suits.length === 0 || (only === undefined ? seat === VIEWER : seat !== only)) return [];
    return `${does(style, seat, 'have')} no ${list(
      suits.map((suit) => SUIT_WORDS[suit]),
      'or',
    )}`;
  });
  const nobody = only === undefined ? 'everyone else has' : does(style, only, 'have');
  return lines.length > 0 ? lines : [`${nobody} followed ${wanted ? SUIT_WORDS[wanted] : 'suit'} so far`];
}

/** Whether a card would top the open trick as it stands. */
export function wouldTop(view: TrickView, card: Card): boolean {
  return topCard([...openTrick(view.tricks), card], trumpsIn(view)) === card;
}

export function trickEffect(view: TrickView, card: Card): string {
  const { length } = openTrick(view.tricks);
  if (!wouldTop(view, card)) return 'leaves the trick to another player';
  if (length === SEATS - 1) return 'takes the trick';
  if (length > 0) return 'tops the trick so far';
  const higher = without(ofSuit(PACK, suitOf(card)), [...ownHand(view), ...playedCards(view.tricks)]).filter(
    (other) => heightOf(other) > heightOf(card),
  ).length;
  return `${higher > 0 ? count(higher, `higher ${oneOf(suitOf(card))}`) : `no higher ${oneOf(suitOf(card))}`} ${higher > 1 ? 'are' : 'is'} out`;
}

/** Two cards of a suit with no card between them that another player holds, or has just played. */
export function areTouching(view: TrickView, card: Card, other: Card): boolean {
  const [low, high] = [heightOf(card), heightOf(other)].sort((a, b) => a - b);
  const live = without(ofSuit(PACK, suitOf(card)), [
    ...ownHand(view),
    ...playedCards(finishedTricks(view.tricks)),
  ]);
  return (
    suitOf(card) === suitOf(other) && !live.some((each) => heightOf(each) > low && heightOf(each) < high)
  );
}

export function trickMiddle(view: TrickView, status: string): Middle {
  const bySeat = (trick: Trick | undefined): (Card | undefined)[] =>
    view.players.map((_, seat) => trick?.cards[seatAfter(seat, SEATS, -trick.leader)]);
  const last = finishedTricks(view.tricks).at(-1);
  return {
    status,
    trick: bySeat(openTrick(view.tricks).length > 0 ? view.tricks.at(-1) : undefined),
    last: bySeat(last),
    taker: last && takerOf(last, trumpsIn(view)),
  };
}

export const TRICK_TERMS: Manual['terms'] = {
  trick:
    'A trick is one card from each player. The highest card of the suit led takes it, unless the game has trumps, and its player leads next.',
  lead: 'To lead is to play the first card of a trick. The others must follow its suit if they can.',
  follow: 'To follow suit is to play a card of the suit that was led. You must if you can.',
  void: 'You are void in a suit when you hold none of it, and so cannot follow it.',
};

export const TRICK_EXAMPLES = {
  moves: [
    ['nine', 'Plays the nine of the suit led; "nine of clubs" names it in full', 'name', 'spoken'],
    ['low', 'Plays the lowest card allowed; also "high" and "my highest club"', 'name', 'spoken'],
  ],
  questions: [
    ['my hand', 'Your cards, by suit; "my hearts" reads one suit', 'ask', 'spoken'],
    ['the last trick', 'Its cards and who took it; "the trick" is the one in play', 'ask', 'spoken'],
    ['which spades have gone', 'Also "which spades are left" and "who is out of spades"', 'ask', 'spoken'],
  ],
} as const satisfies Manual['examples'];
