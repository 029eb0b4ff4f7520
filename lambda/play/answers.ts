import type { GameId } from '../engine/games.ts';
import type { Command, Query } from './command.ts';
import { GAME_IDS } from './games.ts';
import { bareNumber, type CardName, type MovePhrase, type PileName } from './names.ts';
import type { Question } from './reply.ts';
import type { Sitting } from './sitting.ts';
import { viewAsked } from './step.ts';

type Name = CardName | PileName;

/** "The first one", to the question of which game. */
export function gameNamed(name: Name): GameId | undefined {
  return GAME_IDS[(bareNumber(name) ?? 0) - 1];
}

/** The command that asked a question, with the answer put in; null when the name does not answer it. */
export function answered<G extends GameId>(
  sitting: Sitting<G>,
  question: Question,
  said: Name,
): Command | null {
  if (question.kind !== 'part') return null;
  // A question is forgotten whenever the game changes, so it is one of this game's.
  const asked = question as Question<G> & { kind: 'part' };
  const { command, part, index, doubt } = asked;
  const chosen =
    said.kind === 'pile' && said.nth && doubt
      ? sitting.play.choices(doubt)[(said.number ?? 0) - 1]
      : undefined;
  const name = chosen ?? said;
  const refine = (phrase: MovePhrase): MovePhrase | null =>
    part === 'pile' ? null : sitting.play.refine(viewAsked(sitting, asked), phrase, part, name);
  switch (command.kind) {
    case 'move': {
      const phrase = refine(command.phrases[index]);
      return phrase && { ...command, phrases: command.phrases.with(index, phrase) };
    }
    case 'select': {
      const phrase = refine(command.phrase ?? {});
      return phrase && { kind: 'select', phrase };
    }
    case 'run':
      if (part === 'to') return { ...command, to: name };
      if (name.kind !== 'card') return null;
      return command.first.kind === 'unclear' ? { ...command, first: name } : { ...command, last: name };
    case 'go-to': {
      const pile = asPile(name);
      return pile && { kind: 'go-to', pile };
    }
    case 'ask': {
      const query = answeredQuery(command.query, name, refine);
      return query && { kind: 'ask', query };
    }
    default:
      return null;
  }
}

function answeredQuery(
  query: Query,
  name: Name,
  refine: (phrase: MovePhrase) => MovePhrase | null,
): Query | null {
  if (query.about === 'goes-on') return { ...query, target: name };
  if (query.about === 'fits')
    return {
      ...query,
      phrase: refine(query.phrase) ?? (name.kind === 'card' ? { card: name } : { from: name }),
    };
  if ((query.about === 'where' || query.about === 'under') && name.kind === 'card')
    return { ...query, card: name };
  // An answer to a question about the table must never be taken for a move.
  const pile = asPile(name);
  if (pile) return { about: 'pile', pile, detail: query.about === 'pile' ? query.detail : undefined };
  return name.kind === 'card' ? { about: 'where', card: name } : null;
}

function asPile(name: Name): PileName | null {
  if (name.kind === 'pile') return name;
  const number = bareNumber(name);
  return number === undefined ? null : { kind: 'pile', pile: 'any', number };
}
