// What to do with a sentence's readings: act, ask first, or let it pass.

import { type Command, NOT_UNDERSTOOD, OPEN_BATCHES, type OpenBatch } from '../play/command.ts';
import { IT, type MovePhrase } from '../play/names.ts';
import type { Moves } from './moves.ts';
import { movesCards } from './orders.ts';
import { has, type Text, textOf, wordsOf } from './patterns.ts';
import { agree } from './pools.ts';
import type { Part, Reading, Weighed } from './readings.ts';
import { namesCard } from './steps.ts';
import type { Ear } from './vocabulary.ts';
import { areKnown } from './weights.ts';
import { NUMBER } from './words.ts';

const REMARK: Command = { kind: 'remark', ofCards: true };
const EXCLAIMING = `^(yay|hooray|hurray|woo~|wow|nice|great|lovely|cool|awesome|brilliant|phew|ugh|darn|damn
  |rats|too bad|good game|well played|that was|what a|i (won|lost))`;

/** Just after these words no card moves unasked, however sure the network is. */
const DENYING = '(<!why> (do|will|us|rather) not|never|<!so|then> should i|what if i|not want to) $';

/** Nor does one in a sentence that ends so. */
const PUTTING_OFF =
  '(no wait|or not|or (the|my) _ [_] [_]|<!for|until|it|that> later|<!for|until> tomorrow) $';
/** A date, a range or a sum, since a turn in a game of hands has one number. */
const COUNTING = `${NUMBER} [to|and|by|times] ${NUMBER} $`;
/** After a move that opens a sentence, these take it back or only speak of it. */
const DISOWNING =
  'no {$|wait|do|never|stop}|not yet|never mind|later|tomorrow|next|was|were|would|is|kidding|joking';

/** A move that comes straight after these is meant in place of the last. */
const RETRACTING = '^(no [wait]|[no] i meant) $';

/** The least chance at which a reading is acted on. */
const SURE = {
  move: 0.9,
  /** A move on slight words, and one on slight words among unknown ones. */
  slight: 0.93,
  strange: 0.99,
  /** Any other change. */
  change: 0.6,
  answer: 0.25,
  /** It is asked about. */
  ask: 0.2,
} as const;
/** Changes of one family share their chance, as "be brief" and "less detail" do. */
const CHANGES: readonly (readonly Command['kind'][])[] = [
  ['new-game', 'open-game', 'other-game', 'replay', 'next-round', 'yes'],
  ['set', 'adjust'],
  ['stop', 'no'],
  ['teach'],
];

/** A mere guess, a verb with no card, a card with no verb, or an order of one word could be about anything. */
function isSlight({ parts, phrases: [phrase] = [] }: Reading): boolean {
  if (phrase && !phrase.card && !phrase.from && !phrase.call) return true;
  return parts.every(({ traits }) => traits.includes('bare undefined card') || traits.includes('rule of 1'));
}

/** The chance that a reading needs to move a card unasked. */
function neededFor(reading: Reading, text: Text, ear: Ear): number {
  if (!isSlight(reading)) return SURE.move;
  if (ear.hands && has(text, COUNTING)) return Number.POSITIVE_INFINITY;
  return areKnown(wordsOf(text), ear) ? SURE.slight : SURE.strange;
}

/** A reading is denied with any order that it shares words with, and a guess with any order at all. */
function isDenied({ parts }: Reading, orders: readonly Reading[], text: Text): boolean {
  const words = wordsOf(text);
  const near = orders
    .map((order) => order.parts[0])
    .filter(({ start, end }) => parts.length === 0 || (start <= parts[0].start && parts[0].start < end));
  const isAfterDenial = ({ start }: Part): boolean =>
    has(textOf(words.slice(Math.max(0, start - 5), start)), DENYING);
  return [...parts.slice(0, 1), ...near].some(isAfterDenial) || has(text, PUTTING_OFF);
}

function unlessRetracting(command: Command, { parts: [part] }: Reading, text: Text): Command {
  if (command.kind !== 'move') return command;
  const before = textOf(wordsOf(text).slice(0, part?.start ?? 0));
  return has(before, RETRACTING) ? { kind: 'mistake', meant: command } : command;
}

/** The question to put when a command may have been meant. */
function asking(command: Command | undefined, phrases: readonly MovePhrase[] = []): Command | undefined {
  if (command?.kind === 'undo') return { kind: 'mistake' };
  if (command?.kind === 'mistake') return { ...command, meant: asking(command.meant, phrases) };
  if (command && OPEN_BATCHES.includes(command.kind))
    return { kind: 'unsure-batch', batch: command as OpenBatch };
  const [phrase] = command?.kind === 'move' ? command.phrases : phrases;
  return phrase && { kind: 'unsure', phrase };
}

/** Acts by how sure the likeliest readings are. */
export function decided(
  readings: readonly Weighed[],
  text: Text,
  moves: readonly Moves[],
  orders: readonly Reading[],
  ear: Ear,
): Command {
  const chanceOf = (counts: (each: Weighed) => unknown): number =>
    readings.reduce((sum, each) => sum + (counts(each) ? each.chance : 0), 0);
  const steps = moves.flatMap((each) => each.steps);
  const doubtful = (): readonly MovePhrase[] | undefined =>
    readings.find(({ reading }) => reading.phrases)?.reading.phrases ??
    steps.filter(namesCard).map(({ phrase }) => phrase);
  for (const weighed of readings) {
    const { reading, command, chance } = weighed;
    if (chance < SURE.ask) break;
    // A suit or a colour alone can only answer a question, or be a card in a hand.
    const isIdle = command?.kind === 'name' && command.name.kind === 'card' && !command.name.rank;
    if (isIdle && !ear.isAnswer && !ear.hands) return REMARK;
    if (command && !movesCards(command)) {
      const family = CHANGES.find((kinds) => kinds.includes(command.kind));
      const isSure = family
        ? chanceOf((each) => each.command && family.includes(each.command.kind)) >= SURE.change
        : chance >= SURE.answer;
      if (isSure) return command;
    } else if (command) {
      const isSure = chanceOf((each) => agree(weighed, each)) >= neededFor(reading, text, ear);
      if (isSure && !isDenied(reading, orders, text)) return unlessRetracting(command, reading, text);
    }
    // A move was meant, but perhaps none of those that were found.
    const question = asking(command, reading.phrases ?? (reading.topic === 'move' ? doubtful() : undefined));
    if (question) return question;
  }
  // A sentence that opens as a move may well be one, whatever follows.
  const [first] = steps;
  const opens =
    first?.start === 0 &&
    namesCard(first) &&
    (first.form === 'verb' || (first.form === 'bare' && first.phrase.to));
  if (opens && !moves[0].steps.some(({ muddled }) => muddled) && !has(text, DISOWNING))
    return { kind: 'unsure', phrase: first.phrase };
  if (readings[0]?.reading.topic !== 'harmless') return NOT_UNDERSTOOD;
  if (steps.some(({ phrase }) => phrase.card !== IT)) return REMARK;
  return has(text, EXCLAIMING) ? { kind: 'remark' } : NOT_UNDERSTOOD;
}
