// What to do with a sentence's readings: act, ask first, or let it pass.

import { type Command, type CommandOf, NOT_UNDERSTOOD } from '../play/command.ts';
import { IT, type MovePhrase } from '../play/names.ts';
import { isSame, type Moves } from './moves.ts';
import { movesCards } from './orders.ts';
import { has, type Text, textOf, wordsOf } from './patterns.ts';
import type { Part, Reading, Weighed } from './readings.ts';
import { namesCard } from './steps.ts';
import type { Ear } from './vocabulary.ts';
import { NUMBER } from './words.ts';

const REMARK: Command = { kind: 'remark', ofCards: true };
const EXCLAIMING = `^(yay|hooray|hurray|woo~|wow|nice|great|lovely|cool|awesome|brilliant|phew|ugh|darn|damn
  |rats|too bad|good game|well played|that was|what a|i (won|lost))`;

/** Just after these words no card moves unasked, however sure the network is. */
const DENYING = '(<!why> (do|will|us|rather) not|never|<!so|then> should i|what if i|not want to) $';

/** Nor does one in a sentence that ends so. */
const PUTTING_OFF =
  '(no wait|if it helps|or not|or (the|my) _ [_] [_]|<!for|until|it|that> later|<!for|until> tomorrow) $';
/** A date, a range or a sum, since a turn in a game of hands has one number. */
const COUNTING = `${NUMBER} [to|and|by|times] ${NUMBER} $`;
/** After a move that opens a sentence, these take it back or only speak of it. */
const DISOWNING =
  'no {$|wait|do|never|stop}|not yet|never mind|later|tomorrow|next|was|were|would|is|kidding|joking';

/** A move that comes straight after these is meant in place of the last. */
const RETRACTING = '^(no [wait]|[no] i meant) $';
/** With more unknown words than this, a card with no verb is only a number in other talk. */
const MOST_UNKNOWN = 2;

/**
 * The least chance at which a reading moves a card, does so when its rivals begin with the same move, does so on
 * slight words, changes anything else, is answered, and is asked about.
 */
const SURE = { move: 0.85, unrivalled: 0.8, slight: 0.9, change: 0.6, answer: 0.25, ask: 0.2 } as const;
const CHANGING: readonly Command['kind'][] = [
  'new-game',
  'open-game',
  'other-game',
  'replay',
  'next-round',
  'set',
  'adjust',
  'stop',
  'yes',
  'no',
  'teach',
];

/** A mere guess, a verb with no card, an order of one word, or a number with no "the" and no suit could be about anything. */
function isSlight({ parts: [part], phrases: [phrase] = [] }: Reading, unknown: number): boolean {
  if (!part || (phrase && !phrase.card && !phrase.from && !phrase.call)) return true;
  const is = (trait: string): boolean => part.traits.includes(trait);
  if (is('bare undefined card')) return unknown > MOST_UNKNOWN || (!is('article') && !is('card full'));
  return is('rule of 1');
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

interface Found {
  readonly moves: readonly Moves[];
  readonly orders: readonly Reading[];
  /** How many words are not known. */
  readonly unknown: number;
}

/** A name is the move that it stands for. */
function moveOf({ command }: Weighed): CommandOf<'move'> | undefined {
  if (command?.kind === 'name') {
    const { name } = command;
    return { kind: 'move', phrases: [name.kind === 'pile' ? { from: name } : { card: name }] };
  }
  return command?.kind === 'move' ? command : undefined;
}

/** The chance of all the readings that come to the same move as one, and of those that begin as it does. */
function support(one: Weighed, readings: readonly Weighed[]): { shared: number; begun: number } {
  const move = moveOf(one);
  const sum = (agrees: (other: CommandOf<'move'> | undefined) => boolean): number =>
    readings.reduce(
      (all, each) => all + (each === one || (move && agrees(moveOf(each))) ? each.chance : 0),
      0,
    );
  return {
    shared: sum((other) => isSame(other, move)),
    begun: sum((other) => isSame(other?.phrases[0], move?.phrases[0])),
  };
}

/** Acts by how sure the likeliest readings are. */
export function decided(
  readings: readonly Weighed[],
  text: Text,
  { moves, orders, unknown }: Found,
  ear: Ear,
): Command {
  // "Be brief" and "less detail" may share the chance that something is to change.
  const change = readings.reduce(
    (sum, { command, chance }) => sum + (command && CHANGING.includes(command.kind) ? chance : 0),
    0,
  );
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
      if (CHANGING.includes(command.kind) ? change >= SURE.change : chance >= SURE.answer) return command;
    } else if (command) {
      const isAnswer = ear.isAnswer && command.kind === 'name' && chance > SURE.answer;
      const { shared, begun } = support(weighed, readings);
      const isSure = shared >= SURE.move || (chance >= SURE.unrivalled && begun >= SURE.slight);
      const isDoubtful =
        isDenied(reading, orders, text) ||
        (isSlight(reading, unknown) &&
          (unknown > 0 || shared < SURE.slight || (ear.hands && has(text, COUNTING))));
      if ((isSure || isAnswer) && !isDoubtful) return unlessRetracting(command, reading, text);
    }
    // A move was meant, but perhaps none of those that were found.
    const [phrase] = reading.phrases ?? (reading.topic === 'move' ? doubtful() : undefined) ?? [];
    // A yes to one part of what was asked would leave the rest undone.
    if (phrase && !steps.some(({ muddled }) => muddled)) return { kind: 'unsure', phrase };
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
