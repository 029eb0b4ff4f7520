import type { Command } from '../../play/command.ts';
import { type MovePhrase, UNCLEAR } from '../../play/names.ts';
import type { BATCHES } from '../../speech/vocabulary/intents/batches.ts';
import { discarded, isDiscardNumber } from './discards.ts';
import { cardFrom, move, moveTo, sentUp } from './moves.ts';
import { cardName, destination, subject } from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

const LINKS = ['first', 'second', 'third'] as const;
const LISTED = ['rank', 'secondRank', 'third'] as const;
const RANKS = ['rank', 'secondRank', 'thirdRank'] as const;

function andKeepGoing(...phrases: MovePhrase[]): Command {
  return { kind: 'move', phrases, keepGoing: true };
}

function run(heard: Heard): Command & { kind: 'run' } {
  return { kind: 'run', first: cardName(heard.meaning('card')), last: cardName(heard.meaning('lastCard')) };
}

/** Three numbers in a row are a chain only if they count up: "seven two eight" was "seven to eight". */
function countOff(heard: Heard, rest: MovePhrase): Command {
  const cards = RANKS.map((name) => heard.meaning(name));
  const countsUp = cards.every((card, at) => card !== null && card.rank === Number(cards[0]?.rank) + at);
  return countsUp ? move(...cards.map((card) => ({ ...subject(card), ...rest }))) : NOT_UNDERSTOOD;
}

function link(
  heard: Heard,
  name: (typeof LINKS | typeof LISTED)[number],
  place?: 'place' | 'secondPlace',
): MovePhrase {
  return place ? moveTo(heard.meaning(name), heard.meaning(place)) : subject(heard.meaning(name));
}

export const BATCH_READERS: Readers<typeof BATCHES> = {
  DrawIntent: { kind: 'draw' },
  DrawCountIntent: (heard) => {
    const count = heard.meaning('count');
    return count === null ? NOT_UNDERSTOOD : { kind: 'draw', count };
  },
  DrawTimesIntent: (heard) => {
    const times = heard.meaning('times');
    return times === null ? NOT_UNDERSTOOD : { kind: 'draw', times };
  },
  RecycleIntent: { kind: 'recycle' },
  DrawUntilIntent: { kind: 'draw-until' },
  AllUpIntent: { kind: 'all-up' },
  KeepGoingIntent: { kind: 'keep-going' },
  FinishIntent: { kind: 'finish' },
  PlayKeepGoingIntent: (heard) => andKeepGoing(subject(heard.meaning('thing'))),
  MoveKeepGoingIntent: (heard) => andKeepGoing(link(heard, 'first', 'place')),
  SendUpKeepGoingIntent: (heard) => andKeepGoing(sentUp(heard.meaning('thing'))),
  FromKeepGoingIntent: (heard) => andKeepGoing(cardFrom(heard)),
  FromToKeepGoingIntent: (heard) =>
    andKeepGoing({ ...cardFrom(heard), to: destination(heard.meaning('place')) }),
  WildKeepGoingIntent: (heard) =>
    andKeepGoing({ ...link(heard, 'first'), as: cardName(heard.meaning('wildAs')) }),
  WildToKeepGoingIntent: (heard) =>
    andKeepGoing({ ...link(heard, 'first', 'place'), as: cardName(heard.meaning('wildAs')) }),
  ChainKeepGoingIntent: (heard) => andKeepGoing(link(heard, 'first'), link(heard, 'second')),
  RunIntent: run,
  RunToIntent: (heard) => ({ ...run(heard), to: destination(heard.meaning('place')) }),
  CountOffIntent: (heard) => countOff(heard, {}),
  CountOffToIntent: (heard) => countOff(heard, { to: destination(heard.meaning('place')) }),
  ChainIntent: (heard) => move(link(heard, 'first'), link(heard, 'second')),
  ChainFirstToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second')),
  ChainSecondToIntent: (heard) => move(link(heard, 'first'), link(heard, 'second', 'secondPlace')),
  ChainBothToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second', 'place')),
  ChainEachToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second', 'secondPlace')),
  LongChainIntent: (heard) => move(...LINKS.map((name) => link(heard, name))),
  ListIntent: (heard) => move(...LISTED.map((name) => link(heard, name))),
  ListToIntent: (heard) => move(...LISTED.map((name) => link(heard, name, 'place'))),
  LongChainToIntent: (heard) => move(...LINKS.map((name) => link(heard, name, 'place'))),
  ChainDiscardIntent: (heard) => move(link(heard, 'first'), discarded(heard.meaning('card'))),
  ChainDiscardNumberIntent: (heard) => {
    const card = heard.meaning('card');
    // "Seven then discard three" may play from a pile or end the turn.
    return move(link(heard, 'first'), isDiscardNumber(card) ? { card: UNCLEAR } : discarded(card));
  },
  ChainToDiscardIntent: (heard) => move(link(heard, 'first', 'place'), discarded(heard.meaning('card'))),
};
