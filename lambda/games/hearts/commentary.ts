import { type Card, known, ofSuit } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { sum } from '../../engine/lists.ts';
import { seatAfter } from '../../engine/seats.ts';
import { ownHand } from '../../engine/series.ts';
import { openTrick, playedCards, SEATS, tricksBySeat } from '../../engine/tricks.ts';
import type { Commentary, Enquiry } from '../../plain/contract.ts';
import { cardList, theCard } from '../../plain/speech/cards.ts';
import { does, tally, who, whoAll } from '../../plain/speech/seats.ts';
import * as tricks from '../../plain/tricks.ts';
import { matches } from '../../play/names.ts';
import type { Style } from '../../speech/wording.ts';
import { count, list } from '../../speech/words.ts';
import {
  arePointsGone,
  type Event,
  isBroken,
  MOON,
  PASS_STEPS,
  penaltyOf,
  pointsIn,
  pointsTaken,
  QUEEN_OF_SPADES,
  type Refusal,
  stillChoosing,
  type View,
} from './rules.ts';

const NO_POINTS = 'no points have been taken in this deal';

export const commentary: Commentary<View, Event, Refusal> = {
  narrate: (events, view, style, forcedFrom) =>
    tricks.narrateTricks(events, view, style, forcedFrom, (event) => eventWords(event, view, style)),
  dealt: ({ pass, options }) => (options.passing && pass === 'none' ? 'no pass this time' : ''),
  state: (view, style) => [view.choosing ? passWords(view, style) : tricks.trickState(view, style)],
  cue(view, moves, style, after) {
    // The offer to skip the rest comes instead.
    if (arePointsGone(view) && after.some((event) => event.kind === 'took' && event.points)) return [];
    if (view.choosing) return [passWords(view, style)];
    if (view.tricks.length === 0) return ['you must lead the two of clubs'];
    return tricks.trickCue(view, moves, style);
  },
  prompt: (view) => (view.choosing ? 'What will you pass?' : tricks.leadPrompt(view)),
  whyNot(refusal, view, moves) {
    switch (refusal.cause) {
      case 'must-lead':
        return `you must lead ${theCard(refusal.card)}`;
      case 'no-points-first':
        return 'no heart may be thrown on the first trick, nor the queen of spades';
      case 'not-now':
        if (view.choosing) return undefined;
        return `${view.pass === 'none' ? 'this deal has no pass' : 'the cards have been passed'}, so play a card`;
      default:
        return tricks.dutyWords(refusal, view, moves);
    }
  },
  recall,
  famous: QUEEN_OF_SPADES,
  gone: (view) => playedCards(view.tricks),
  note(view, seat) {
    if (view.choosing) return stillChoosing(view).includes(seat) ? 'choosing' : 'ready';
    return `${pointsTaken(view)[seat]} taken`;
  },
  middle(view, names) {
    const broken = `Hearts ${isBroken(view) ? '' : 'not '}broken`;
    return tricks.trickMiddle(
      view,
      view.choosing ? `Pass 3 cards to ${names[PASS_STEPS[view.pass]]}` : broken,
    );
  },
  alike: (view, card, other) =>
    tricks.areTouching(view, card, other) &&
    pointsIn([card], view.options) === pointsIn([other], view.options),
  ducking: (view, cards) =>
    openTrick(view.tricks).length > 0 ? cards.filter((card) => !tricks.wouldTop(view, card)) : undefined,
  effect: tricks.trickEffect,
  isSettled: arePointsGone,
};

function giverOf({ pass }: View): number {
  return seatAfter(VIEWER, SEATS, -PASS_STEPS[pass]);
}

function passedBy({ players }: View, seat: number): Card[] {
  return known(players[seat].passed);
}

function eventWords(event: Event, view: View, style: Style): string {
  switch (event.kind) {
    case 'chose':
      if (event.seat !== VIEWER) return style.full ? `${does(style, event.seat, 'have')} chosen` : '';
      return `${does(style, VIEWER, 'pass')} ${cardList(known(event.own))}`;
    case 'received':
      return `${does(style, giverOf(view), 'give')} ${who(style, VIEWER)} ${cardList(event.cards)}`;
    case 'moon':
      return `${does(style, event.seat, 'shoot')} the moon!`;
    default:
      return '';
  }
}

function passWords(view: View, style: Style): string {
  const waiting = stillChoosing(view);
  if (!waiting.includes(VIEWER)) return `${does(style, waiting, 'have')} yet to pass`;
  return `three cards go ${view.pass}, to ${who(style, PASS_STEPS[view.pass])}`;
}

/** The cards among these that score: "the queen of spades and four hearts". */
function scoringWords(cards: readonly Card[], { options }: View): string {
  const hearts = ofSuit(cards, 'H');
  const others = cards.filter((card) => !hearts.includes(card) && pointsIn([card], options) !== 0);
  return list([
    ...others.map((card) => theCard(card)),
    ...(hearts.length > 0 ? [count(hearts.length, 'heart')] : []),
  ]);
}

function takenBySeat(view: View): Card[][] {
  return tricksBySeat(view.tricks).map((taken) => [...playedCards(taken)]);
}

function reckoning(view: View, style: Style, only?: number): string[] {
  const lines = takenBySeat(view).flatMap((cards, seat) => {
    if (sum(cards.map(penaltyOf)) === MOON)
      return `${who(style, seat)} shot the moon, with every heart and the queen`;
    const words = scoringWords(cards, view);
    if (only === undefined ? !words : seat !== only) return [];
    return `${who(style, seat)} took ${words || 'no card that scores'}`;
  });
  return lines.length > 0 ? lines : [NO_POINTS];
}

function moonWords(view: View, style: Style): string {
  const takers = takenBySeat(view).flatMap((cards, seat) => (cards.some(penaltyOf) ? seat : []));
  if (takers.length === 0) return 'anyone still can: no heart has been taken, nor the queen';
  if (takers.length > 1) return `nobody can: ${whoAll(style, takers)} have taken points`;
  return `only ${who(style, takers[0])} can: nobody else has taken a heart or the queen`;
}

function recall(enquiry: Enquiry, view: View, style: Style): string[] | undefined {
  const { topic, seat, part, card: name } = enquiry;
  const passed = passedBy(view, VIEWER);
  const taker = who(style, PASS_STEPS[view.pass]);
  if (topic === 'broken') return [`hearts ${isBroken(view) ? 'are broken' : "aren't broken yet"}`];
  if (topic === 'reckoning' || (part === 'moon' && view.over)) return reckoning(view, style, seat);
  if (part === 'moon') return [moonWords(view, style)];
  if (topic === 'worth' && !seat && !view.over)
    return [
      `you hold ${scoringWords(ownHand(view), view) || 'no card that scores'}`,
      'only cards taken in tricks count',
    ];
  if (topic === 'passed') {
    if (view.pass === 'none') return ['this deal has no pass'];
    const own = passed.length > 0 ? `you passed ${taker} ${cardList(passed)}` : '';
    if (view.choosing) return [own, passWords(view, style)];
    return [own, `${who(style, giverOf(view))} gave you ${cardList(passedBy(view, giverOf(view)))}`];
  }
  const own = tricks.recallTricks(enquiry, view, style);
  if (own) return own;
  if (name?.rank && name.suit) {
    const card = passed.find((each) => matches(each, name) && !playedCards(view.tricks).includes(each));
    return card && [`you passed ${theCard(card)} to ${taker}`];
  }
  if (topic !== 'taken') return undefined;
  const points = pointsTaken(view);
  if (seat !== undefined)
    return [`${does(style, seat, 'have')} taken ${count(points[seat], 'point')} in this deal`];
  return [points.some(Boolean) ? `this deal: ${tally(view, style, points)}` : NO_POINTS];
}
