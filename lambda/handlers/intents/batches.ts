import type { Command } from '../../play/command.ts';
import { type MovePhrase, UNCLEAR } from '../../play/names.ts';
import type { BATCHES } from '../../speech/vocabulary/intents/batches.ts';
import { discarded, isDiscardNumber } from './discards.ts';
import { cardFrom, move, moveTo, sentUp } from './moves.ts';
import { cardName, destination, subject } from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

const LISTED = ['rank', 'secondRank', 'third'] as const;

function withSequel(heard: Heard, ...phrases: readonly MovePhrase[]): Command {
  const sequel = heard.meaning('sequel');
  return sequel && phrases.length > 0 ? { kind: 'move', phrases, sequel } : NOT_UNDERSTOOD;
}

function run(heard: Heard): Command & { kind: 'run' } {
  return { kind: 'run', first: cardName(heard.meaning('card')), last: cardName(heard.meaning('lastCard')) };
}

function countOff(heard: Heard, rest: MovePhrase): Command {
  const phrases = heard.meaning('counted');
  return phrases ? move(...phrases.map((phrase) => ({ ...phrase, ...rest }))) : NOT_UNDERSTOOD;
}

function link(
  heard: Heard,
  name: 'first' | 'second' | (typeof LISTED)[number],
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
  DrawToIntent: (heard) => {
    const card = heard.meaning('card');
    if (card?.kind === 'any-card') return { kind: 'draw-until' };
    return card?.kind === 'card' ? { kind: 'draw-until', card } : NOT_UNDERSTOOD;
  },
  AllUpIntent: { kind: 'all-up' },
  KeepGoingIntent: { kind: 'keep-going' },
  FinishIntent: { kind: 'finish' },
  PlaySequelIntent: (heard) => withSequel(heard, subject(heard.meaning('thing'))),
  MoveSequelIntent: (heard) => withSequel(heard, moveTo(heard.meaning('thing'), heard.meaning('place'))),
  SendUpSequelIntent: (heard) => withSequel(heard, sentUp(heard.meaning('thing'))),
  FromSequelIntent: (heard) => withSequel(heard, cardFrom(heard)),
  FromToSequelIntent: (heard) =>
    withSequel(heard, { ...cardFrom(heard), to: destination(heard.meaning('place')) }),
  WildSequelIntent: (heard) =>
    withSequel(heard, { ...link(heard, 'first'), as: cardName(heard.meaning('wildAs')) }),
  WildToSequelIntent: (heard) =>
    withSequel(heard, { ...link(heard, 'first', 'place'), as: cardName(heard.meaning('wildAs')) }),
  ChainSequelIntent: (heard) => withSequel(heard, link(heard, 'first'), link(heard, 'second')),
  RunSequelIntent: (heard) => withSequel(heard, ...(heard.meaning('span') ?? [])),
  RunIntent: run,
  RunToIntent: (heard) => ({ ...run(heard), to: destination(heard.meaning('place')) }),
  CountOffIntent: (heard) => countOff(heard, {}),
  CountOffToIntent: (heard) => countOff(heard, { to: destination(heard.meaning('place')) }),
  ChainIntent: (heard) => move(link(heard, 'first'), link(heard, 'second')),
  ChainFirstToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second')),
  ChainSecondToIntent: (heard) => move(link(heard, 'first'), link(heard, 'second', 'secondPlace')),
  ChainBothToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second', 'place')),
  ChainEachToIntent: (heard) => move(link(heard, 'first', 'place'), link(heard, 'second', 'secondPlace')),
  ListIntent: (heard) => move(...LISTED.map((name) => link(heard, name))),
  ListToIntent: (heard) => move(...LISTED.map((name) => link(heard, name, 'place'))),
  ChainDiscardIntent: (heard) => move(link(heard, 'first'), discarded(heard.meaning('card'))),
  ChainDiscardNumberIntent: (heard) => {
    const card = heard.meaning('card');
    // "Seven then discard three" may play from a pile or end the turn.
    return move(link(heard, 'first'), isDiscardNumber(card) ? { card: UNCLEAR } : discarded(card));
  },
  ChainToDiscardIntent: (heard) => move(link(heard, 'first', 'place'), discarded(heard.meaning('card'))),
};
