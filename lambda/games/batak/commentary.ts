import { isSameSide } from '../../engine/series.ts';
import { playedCards } from '../../engine/tricks.ts';
import type { Commentary, Enquiry } from '../../plain/contract.ts';
import { cardsIn } from '../../plain/play/cards.ts';
import { choiceOf, rankName } from '../../plain/speech/cards.ts';
import { does, sideOf, tally, verb, whoAll } from '../../plain/speech/seats.ts';
import * as tricks from '../../plain/tricks.ts';
import type { Style } from '../../speech/wording.ts';
import { capitalised, count, number, SUIT_WORDS } from '../../speech/words.ts';
import {
  contractOf,
  dueIn,
  type Event,
  hasPassed,
  leastBid,
  mayLeadTrumps,
  type Refusal,
  standingBid,
  tricksTaken,
  type View,
} from './rules.ts';

export const commentary: Commentary<View, Event, Refusal> = {
  narrate: (events, view, style, forcedFrom) =>
    tricks.narrateTricks(events, view, style, forcedFrom, (_, index) =>
      eventWords(events, index, view, style),
    ),
  state: (view, style) => [contractWords(view, style), view.trumps ? tricks.trickState(view, style) : ''],
  cue(view, moves, style) {
    const due = dueIn(view);
    if (due === 'play') return tricks.trickCue(view, moves, style);
    return due === 'bid' && !style.brief ? [bidRange(leastBid(view))] : [];
  },
  prompt: (view) =>
    ({ bid: 'Your bid?', trumps: 'Which suit is trumps?', play: tricks.leadPrompt(view) })[dueIn(view)],
  whyNot(refusal, view, moves) {
    switch (refusal.cause) {
      case 'bid-range':
        return `you must ${bidRange(refusal.least)}`;
      case 'must-beat':
        return `you must beat the ${rankName(refusal.card)}: ${choiceOf(cardsIn(moves))}`;
      case 'must-trump':
        return `you must play a trump: ${choiceOf(cardsIn(moves))} of ${SUIT_WORDS[refusal.suit]}`;
      default:
        return tricks.dutyWords(refusal, view, moves);
    }
  },
  recall,
  gone: (view) => playedCards(view.tricks),
  note(view, seat) {
    const contract = contractOf(view);
    if (!contract) {
      const bid = view.bids.findLast((each) => each.seat === seat);
      return hasPassed(view, seat) ? 'passed' : bid ? `bid ${bid.tricks}` : 'no bid yet';
    }
    const taken = tricksTaken(view)[seat];
    if (isSameSide(view.options, seat, contract.seat)) return `${taken} of ${contract.tricks}`;
    return `${taken} ${taken === 1 ? 'trick' : 'tricks'}`;
  },
  middle(view, names) {
    const contract = contractOf(view);
    const trumps = view.trumps && `${capitalised(SUIT_WORDS[view.trumps])} are trumps`;
    return tricks.trickMiddle(
      view,
      trumps ?? (contract ? `${names[contract.seat]} to name trumps` : 'Bidding'),
    );
  },
  alike: tricks.areTouching,
  effect: tricks.trickEffect,
};

function bidRange(least: number): string {
  return `bid ${least < 13 ? `${number(least)} to ` : ''}thirteen, or pass`;
}

/** The seats that pass one after another from here. None if the run began earlier. */
function passers(events: readonly Event[], start: number): number[] {
  const seatAt = (index: number): number | undefined => {
    const event = events[index] as Event | undefined;
    return event?.kind === 'bid' && event.tricks === null ? event.seat : undefined;
  };
  const seats: number[] = [];
  if (seatAt(start - 1) !== undefined) return seats;
  for (let seat = seatAt(start); seat !== undefined; seat = seatAt(start + seats.length)) seats.push(seat);
  return seats;
}

function eventWords(events: readonly Event[], index: number, view: View, style: Style): string {
  const event = events[index];
  switch (event.kind) {
    case 'bid': {
      if (event.tricks) return `${does(style, event.seat, 'bid')} ${number(event.tricks)}`;
      const seats = passers(events, index);
      return seats.length > 0 ? does(style, seats, 'pass') : '';
    }
    case 'contract':
      return `${event.forced ? 'with no bids, ' : ''}${does(style, event.seat, 'play')} for ${number(event.tricks)}`;
    case 'trumps':
      return `${SUIT_WORDS[event.suit]} are trumps`;
    case 'settled': {
      const side = sideOf(view, event.seat);
      const outcome = verb(style, side, event.taken >= event.tricks ? 'make' : 'miss');
      return `${whoAll(style, side)} ${outcome} the bid of ${number(event.tricks)}, with ${number(event.taken)}`;
    }
    default:
      return '';
  }
}

function contractWords(view: View, style: Style): string {
  const [contract, standing] = [contractOf(view), standingBid(view)];
  if (contract) {
    const trumps = view.trumps ? `${SUIT_WORDS[view.trumps]} are trumps` : 'trumps are yet to be named';
    return `${does(style, contract.seat, 'play')} for ${number(contract.tricks)}, and ${trumps}`;
  }
  const passed = [...view.players.keys()].filter((seat) => hasPassed(view, seat));
  const bid = standing
    ? `${does(style, standing.seat, 'have')} bid ${number(standing.tricks)}`
    : 'nobody has bid yet';
  return passed.length > 0 ? `${bid}, and ${does(style, passed, 'have')} passed` : bid;
}

function recall(enquiry: Enquiry, view: View, style: Style): string[] | undefined {
  const { topic, seat, card } = enquiry;
  if (topic === 'reckoning')
    return [
      contractWords(view, style),
      ...(view.trumps ? [`tricks: ${tally(view, style, tricksTaken(view))}`] : []),
      'a trick scores one, but falling short of the bid, or taking no trick, loses the whole bid',
    ];
  if (enquiry.part === 'trumps' && !contractOf(view))
    return ['there are no trumps yet', contractWords(view, style)];
  if (topic === 'contract' || (topic === 'passed' && !view.trumps)) return [contractWords(view, style)];
  if (topic === 'broken')
    return [
      view.trumps ? `trumps may ${mayLeadTrumps(view) ? '' : 'not yet '}be led` : contractWords(view, style),
    ];
  if (topic !== 'taken' || card) return tricks.recallTricks(enquiry, view, style);
  const [taken, contract] = [tricksTaken(view), contractOf(view)];
  if (!contract) return [contractWords(view, style)];
  const bidders = sideOf(view, contract.seat);
  const short = contract.tricks - taken[contract.seat];
  const need =
    short > 0
      ? `${verb(style, bidders, 'need')} ${number(short)} more`
      : `${verb(style, bidders, 'have')} made the bid`;
  if (seat === undefined)
    return [`tricks: ${tally(view, style, taken)}`, `${whoAll(style, bidders)} ${need}`];
  const has = `${does(style, sideOf(view, seat), 'have')} ${count(taken[seat], 'trick')}`;
  return [bidders.includes(seat) ? `${has}, and ${need}` : has];
}
