import type { GameId } from '../engine/games.ts';
import { answered } from './answering.ts';
import type { Command } from './command.ts';
import { moveOrPickUp, putBack, putDown } from './holding.ts';
import { phraseFor, type Spot } from './names.ts';
import { notice } from './reply.ts';
import type { Sitting } from './sitting.ts';
import type { Result } from './turn.ts';

function samePile({ pile: a }: Spot, { pile: b }: Spot): boolean {
  return a.pile === b.pile && a.number === b.number && a.suit === b.suit;
}

function sameSpot(a: Spot, b: Spot): boolean {
  const sameCard = !a.card || !b.card || (a.card.rank === b.card.rank && a.card.suit === b.card.suit);
  return samePile(a, b) && sameCard;
}

/** A tap comes to the command that its words would: an answer, a place for the held card, or a card to play. */
export function tap<G extends GameId>(sitting: Sitting<G>, spot: Spot): Result | Command {
  const { play, memory } = sitting;
  const { question, held } = memory;
  const answers =
    question?.kind === 'part' && (question.part === 'card' ? spot.card : play.takesCards(spot.pile));
  if (answers) {
    const command = answered(
      sitting,
      question,
      question.part === 'card' && spot.card ? spot.card : spot.pile,
    );
    if (command) return command;
  }
  if (held && sameSpot(held, spot)) return putBack(sitting);
  const emptyHanded = { ...memory, held: undefined };
  if (held && !samePile(held, spot) && play.takesCards(spot.pile)) {
    const result = putDown(sitting, spot.pile);
    return result.missed ? { ...result, refused: held, memory: emptyHanded } : result;
  }
  const command: Command = spot.card
    ? { kind: 'move', phrases: [phraseFor(spot)] }
    : play.commandFor(spot.pile, 'tapped');
  if (command.kind !== 'move') return command;
  const result = moveOrPickUp({ ...sitting, memory: emptyHanded }, command);
  if (!result.missed) return { memory: emptyHanded, ...result };
  if (!play.holdsRefused(spot)) return { ...result, refused: spot, memory: emptyHanded };
  return {
    facts: [...result.facts, notice('tap-to-discard')],
    refused: spot,
    memory: { ...memory, held: spot },
  };
}
