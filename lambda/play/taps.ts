import type { GameId } from '../engine/games.ts';
import { answered } from './answers.ts';
import type { Command, CommandOf } from './command.ts';
import { moveOrPickUp, putBack, putDown } from './held-card.ts';
import { phraseFor, type Spot } from './names.ts';
import { notice } from './reply.ts';
import { refusal, type Sitting, told } from './sitting.ts';
import type { Result } from './turn.ts';

function samePile({ pile: a }: Spot, { pile: b }: Spot): boolean {
  return a.pile === b.pile && a.number === b.number && a.suit === b.suit;
}

function sameSpot(a: Spot, b: Spot): boolean {
  const sameCard = !a.card || !b.card || (a.card.rank === b.card.rank && a.card.suit === b.card.suit);
  return samePile(a, b) && sameCard;
}

/** A tap comes to the command that its words would: an answer, a place for the held card, or a card to play. */
export function tap<G extends GameId>(before: Sitting<G>, touch: CommandOf<'tap'>): Result | Command {
  // The screen's word for what is held outlasts a lost session.
  const { spot, how, held = before.memory.held } = touch;
  const memory = { ...before.memory, held };
  const emptyHanded = { ...memory, held: undefined };
  const sitting = { ...before, memory };
  const { play, view, player } = sitting;
  if (how === 'back') return putBack(sitting);
  if (how === 'astray') return { ...refusal(notice('not-a-place')), refused: spot, memory: emptyHanded };
  if (spot.card && memory.chosen?.some((card) => sameSpot({ ...spot, card }, spot)))
    return { kind: 'move', phrases: [{ call: { verb: 'keep', cards: [spot.card] } }] };

  const { question } = memory;
  const answers =
    question?.kind === 'part' && (question.part === 'card' ? spot.card : play.takesCards(spot.pile));
  const answer =
    answers && answered(sitting, question, question.part === 'card' && spot.card ? spot.card : spot.pile);
  if (answer) return answer;

  if (held && sameSpot(held, spot)) {
    const plays = how === 'pick' && !player.settings.pickAndPlace;
    const played = plays && moveOrPickUp(sitting, { kind: 'move', phrases: [phraseFor(spot)] });
    return played && !played.missed ? played : putBack(sitting);
  }
  if (held && !samePile(held, spot) && play.takesCards(spot.pile)) {
    // A card put on any foundation goes to its own.
    const result = putDown(sitting, { ...spot.pile, suit: undefined });
    return result.missed ? { ...result, refused: held, memory: emptyHanded } : { memory, ...result };
  }
  if (how === 'pick' && 'spot' in play.pick(view, phraseFor(spot))) {
    const facts = [...told(sitting, { kind: 'browsed', spot }), notice('tap-a-place')];
    return { facts, memory: { ...memory, held: spot } };
  }
  const command: Command = spot.card
    ? { kind: 'move', phrases: [phraseFor(spot)] }
    : play.commandFor(spot.pile, 'tapped');
  if (command.kind !== 'move') return command;
  const result = moveOrPickUp({ ...sitting, memory: emptyHanded }, command);
  if (!result.missed) return { memory: emptyHanded, ...result };
  if (!play.holdsRefused?.(spot)) return { ...result, refused: spot, memory: emptyHanded };
  return {
    facts: [...result.facts, notice('tap-to-discard')],
    refused: spot,
    memory: { ...memory, held: spot },
  };
}
