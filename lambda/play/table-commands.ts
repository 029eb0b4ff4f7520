import type { GameId } from '../engine/games.ts';
import { answered } from './answers.ts';
import type { Command, CommandOf } from './command.ts';
import { browse, cursorAt, goTo } from './cursor.ts';
import { dealFact } from './deal-numbers.ts';
import { nextRound, recap } from './deals.ts';
import { ask, retell } from './enquiries.ts';
import { moveOrPickUp, pickUp, putDown, putDownHere } from './held-card.ts';
import { chances, doIt, showWin, takeBack, wentWrong } from './hindsight.ts';
import { hint } from './hints.ts';
import { check, checkBatch, playBatch } from './moves.ts';
import {
  bareNumber,
  type CardName,
  isPile,
  type MovePhrase,
  type Part,
  type PileName,
  pileName,
} from './names.ts';
import { isSingle } from './phrases.ts';
import { effortOf } from './records.ts';
import { isOver, type Sitting, told, tooLate } from './sitting.ts';
import { tap } from './taps.ts';
import type { Result } from './turn.ts';
import { correct, oldGame, redo, replayDeal, undo } from './undo.ts';

/** Carries out a command that needs a game, or gives the plainer command that it comes to. */
export function atTable<G extends GameId>(
  sitting: Sitting<G>,
  command: Command,
  confirmed: boolean,
): Result | Command {
  switch (command.kind) {
    case 'ask':
      return ask(sitting, command);
    case 'history':
      return retell(sitting, command);
    case 'effort':
      return { facts: [effortOf(sitting.saved)] };
    case 'which-deal':
      return { facts: [...told(sitting, { kind: 'title' }), dealFact(sitting.saved, sitting.context)] };
    case 'resume':
      return recap(sitting, true);
    case 'undo':
      return undo(sitting, command.count);
    case 'old-game':
      return oldGame(sitting);
    case 'redo':
      return redo(sitting);
    case 'mistake':
      return correct(sitting, command.meant);
    case 'replay':
      return replayDeal(sitting, confirmed);
    case 'next-round':
      return nextRound(sitting);
    case 'name':
      return command.name.kind === 'unclear' ? { kind: 'not-understood' } : named(sitting, command.name);
    case 'browse':
      // "Next", at "Next round?"
      if (isOver(sitting) && command.step > 0 && !sitting.play.result(sitting.view))
        return nextRound(sitting);
      if (isDraw(sitting, command)) return { kind: 'draw' };
      // Alexa hears "go back" as "previous".
      if (command.step < 0 && command.by === 'card' && !sitting.memory.cursor && sitting.memory.moved)
        return { kind: 'mistake' };
      return isOver(sitting) ? tooLate(sitting) : browse(sitting, command);
    default:
      return isOver(sitting) ? tooLate(sitting) : inPlay(sitting, command, confirmed);
  }
}

/** In expert mode "next" draws, in a game that has draws, unless the player is browsing. */
function isDraw<G extends GameId>(
  { player, memory, play }: Sitting<G>,
  { by, step }: CommandOf<'browse'>,
): boolean {
  return player.settings.expert && !memory.cursor && by === 'card' && step > 0 && play.drawOn !== undefined;
}

function inPlay<G extends GameId>(
  sitting: Sitting<G>,
  command: Command,
  confirmed: boolean,
): Result | Command {
  switch (command.kind) {
    case 'move':
      return choiceMade(sitting, command) ?? move(sitting, command);
    case 'run':
    case 'draw':
    case 'recycle':
    case 'draw-until':
    case 'all-up':
    case 'keep-going':
    case 'finish':
      return playBatch(sitting, command, confirmed);
    case 'unsure':
      return check(sitting, command.phrase);
    case 'unsure-batch':
      return checkBatch(sitting, command);
    case 'discard-number':
      return discardNumber(sitting, command);
    case 'select':
      return choiceMade(sitting, command) ?? pickUp(sitting, command.phrase);
    case 'place':
      return putDownHere(sitting);
    case 'go-to':
      return goTo(sitting, command);
    case 'tap':
      return tap(sitting, command);
    case 'hint':
      return hint(sitting);
    case 'do-it':
      return doIt(sitting);
    case 'can-i-win':
      return chances(sitting);
    case 'take-me-back':
      return takeBack(sitting, confirmed);
    case 'went-wrong':
      return wentWrong(sitting);
    case 'show-win':
      return showWin(sitting);
    default:
      return { kind: 'not-understood' };
  }
}

/** "Play the second one" and "I'll take the second" choose among what was just offered, and do not mean pile two. */
function choiceMade<G extends GameId>(
  { memory: { question, listed } }: Sitting<G>,
  command: CommandOf<'move' | 'select'>,
): Command | undefined {
  if (command.kind === 'move' && !isSingle(command)) return undefined;
  const { card, from, to } = (command.kind === 'move' ? command.phrases[0] : command.phrase) ?? {};
  const wasOffered = (question?.kind === 'part' && question.doubt) || (listed && listed.length > 1);
  return wasOffered && !card && !to && from?.kind === 'pile' && from.nth
    ? { kind: 'name', name: from }
    : undefined;
}

/** "On build two", "use column two" and "go with the diamond" answer a question as the bare names would. */
function answerIn({ card, from, to }: MovePhrase, part: Part | 'pile'): CardName | PileName | undefined {
  const [name, ...more] = [card, from, to].filter((each) => each !== undefined);
  if (more.length > 0 || (name?.kind !== 'card' && name?.kind !== 'pile')) return undefined;
  if (card) return name.kind === 'card' && !name.rank && part !== 'as' ? name : undefined;
  const isTarget = to || (isPile(from, 'build', 'column', 'any') && from.number);
  return (part === 'to' ? isTarget : !to) ? name : undefined;
}

function move<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'move'>): Result | Command {
  const [{ card, from, to, as, call }] = command.phrases;
  const { question } = sitting.memory;
  const single = isSingle(command);
  // "Make it hearts", to "which suit?"
  const suit = single && call?.verb === 'suit' && call.suit;
  const withSuit =
    suit &&
    question?.kind === 'part' &&
    question.part === 'as' &&
    answered(sitting, question, { kind: 'card', suit });
  if (withSuit) return withSuit;
  // "As a two", to "which build?"
  if (
    single &&
    as &&
    card?.kind === 'it' &&
    !to &&
    question?.kind === 'part' &&
    question.command.kind === 'move'
  ) {
    const { phrases } = question.command;
    return { ...question.command, phrases: phrases.with(question.index, { ...phrases[question.index], as }) };
  }
  if (single && card?.kind === 'it' && !to && question?.kind === 'offer' && question.offer.about === 'hint') {
    return question.command;
  }
  const answer = single && question?.kind === 'part' && answerIn(command.phrases[0], question.part);
  const whole = answer && answered(sitting, question, answer);
  if (whole) return whole;
  const result = moveOrPickUp(sitting, command);
  if (result.question?.kind === 'proposal' && result.question.sure) return result.question.command;
  return result.missed && from?.kind === 'pile'
    ? { ...result, refused: { pile: from, card: card?.kind === 'card' ? card : undefined } }
    : result;
}

function named<G extends GameId>(sitting: Sitting<G>, name: CardName | PileName): Result | Command {
  const { question, held, listed } = sitting.memory;
  const answer = question && answered(sitting, question, name);
  if (answer) return answer;
  const chosen = name.kind === 'pile' && name.nth && !held && listed?.[(name.number ?? 0) - 1];
  if (chosen) return { kind: 'move', phrases: [chosen] };
  if (held && (name.kind === 'card' || sitting.play.takesCards(name))) return putDown(sitting, name);
  return name.kind === 'card'
    ? { kind: 'move', phrases: [{ card: name }] }
    : sitting.play.commandFor(name, 'said');
}

function discardNumber<G extends GameId>(
  sitting: Sitting<G>,
  { card }: CommandOf<'discard-number'>,
): Command {
  const { question, held } = sitting.memory;
  const number = card.kind === 'card' ? bareNumber(card) : undefined;
  const pile = number === undefined ? undefined : pileName('discard', number - 1);
  const asked = question?.kind === 'part' ? question : undefined;
  // A question that offered destinations ("which build?") was not asking for a discard pile.
  const awaitsPile =
    held || asked?.part === 'from' || asked?.part === 'pile' || (asked?.part === 'to' && !asked.doubt);
  if (awaitsPile && pile && cursorAt(sitting, pile)) return { kind: 'name', name: pile };
  return { kind: 'move', phrases: [{ card, to: pileName('discard') }] };
}
