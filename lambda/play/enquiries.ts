import type { GameId } from '../engine/games.ts';
import type { CommandOf, DealQuery, Query } from './command.ts';
import type { ClearQuery } from './contract.ts';
import { advise } from './hints.ts';
import { recentEvents } from './history.ts';
import type { ClearPhrase, Part } from './names.ts';
import { clarify } from './phrases.ts';
import { isOver, type Sitting, say, told } from './sitting.ts';
import type { Result } from './turn.ts';

/** How many utterances "the last few moves" tells. */
export const FEW = 3;
/** More utterances than one turn can take, so that the opponents' last turn is among them. */
const LONGEST_TURN = 60;

export function ask<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'ask'>): Result {
  const { play, view, memory } = sitting;
  if (command.query.about === 'in-force') return { facts: told(sitting, play.inForce ?? { kind: 'title' }) };
  if (command.query.about === 'deal') {
    const facts = play.recall?.(view, command.query) ?? play.answer(view, { about: 'table' });
    return { facts: told(sitting, ...facts) };
  }
  const query = clarifyQuery(command.query, memory.focus);
  if ('part' in query) return { facts: [], question: { kind: 'part', part: query.part, command, index: 0 } };
  const wantsAdvice = query.about === 'fits' && 'advice' in command.query && !isOver(sitting);
  const advice = wantsAdvice && advise(sitting, query.phrase);
  return advice || { facts: told(sitting, ...play.answer(view, query)) };
}

function clarifyQuery(
  query: Exclude<Query, DealQuery | { about: 'in-force' }>,
  focus: ClearPhrase | undefined,
): ClearQuery | { part: Part | 'pile' } {
  switch (query.about) {
    case 'pile':
      return query.pile.kind === 'unclear' ? { part: 'pile' } : { ...query, pile: query.pile };
    case 'where':
    case 'under': {
      const card = query.card.kind === 'it' ? focus?.card : query.card;
      return card?.kind === 'card' ? { ...query, card } : { part: 'card' };
    }
    case 'goes-on': {
      const target = query.target.kind === 'it' ? (focus?.card ?? focus?.from) : query.target;
      return target && target.kind !== 'unclear' ? { about: 'goes-on', target } : { part: 'card' };
    }
    case 'fits': {
      const clear = clarify(query.phrase, focus);
      return 'part' in clear ? clear : { about: 'fits', phrase: clear.phrase };
    }
    default:
      return query;
  }
}

export function retell<G extends GameId>(sitting: Sitting<G>, { span, seat }: CommandOf<'history'>): Result {
  const { saved, play } = sitting;
  const steps =
    span === 'opponents'
      ? recentEvents(saved, LONGEST_TURN)
          .map((events) => play.opponentsPart?.(events, seat) ?? [])
          .filter((events) => events.length > 0)
          .slice(-1)
      : recentEvents(saved, span === 'few' ? FEW : 1);
  if (steps.length === 0) return say(span === 'opponents' ? 'no-such-turn' : 'nothing-yet');
  return { facts: steps.flatMap((events) => told(sitting, { kind: 'happened', events, retold: true })) };
}
