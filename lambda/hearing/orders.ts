// All that a sentence might be telling the skill to do.

import { type Command, NOT_UNDERSTOOD, OPEN_BATCHES, type Sequel } from '../play/command.ts';
import { isPile } from '../play/names.ts';
import { isSame, type Moves, moveReading } from './moves.ts';
import { stretches, type Text, textOf, wordsOf } from './patterns.ts';
import type { Reading } from './readings.ts';
import { type Ear, meaningOf, type Rule } from './vocabulary.ts';

const SEQUELS: readonly string[] = ['keep-going', 'draw', 'draw-until'] satisfies Sequel[];
/** How many words after a game its options may begin. */
const MORE_REACH = 16;
/** How many words may stand between two orders that are joined. */
const LINK_REACH = 8;
/** The readings that may be a correction of the last move. */
const CORRECTABLE = ['said', 'cut', 'card', 'one', 'discarded', 'on pile'];

const MOVING: readonly Command['kind'][] = [
  ...OPEN_BATCHES,
  ...(['move', 'run', 'name', 'discard-number', 'place', 'do-it', 'undo', 'redo', 'take-me-back'] as const),
];

/** Whether a command would move a card on some table. One with an unclear part is asked about first. */
export function movesCards(command: Command): boolean {
  if (command.kind === 'mistake') return command.meant !== undefined && movesCards(command.meant);
  return MOVING.includes(command.kind) && !JSON.stringify(command).includes('"unclear"');
}

/** Each match of a rule. The first is also read with the whole sentence, which may say how many or which game. */
function ruleOrders(text: Text, rule: Rule): Reading[] {
  const found = stretches(text, rule.say);
  const more = found.length > 0 && rule.more ? stretches(text, rule.more) : [];
  return found.flatMap(({ start, end: own }, index) => {
    const end = Math.max(own, more.findLast((each) => each.start < own + MORE_REACH)?.end ?? 0);
    const said = textOf(wordsOf(text).slice(start, end));
    const near = meaningOf(rule, said);
    const wide = index === 0 && said !== text ? meaningOf(rule, text) : undefined;
    return Object.entries({ near, wide }).flatMap(([how, command]) => {
      if (!command || (how === 'wide' && (isSame(near, wide) || wide === NOT_UNDERSTOOD))) return [];
      const topic = rule.topic ?? (command === NOT_UNDERSTOOD ? 'new-game' : command.kind);
      const parts = [{ start, end, traits: ['rule', topic, `rule of ${Math.min(end - start, 4)}`] }];
      const phrases = command.kind === 'move' ? command.phrases : undefined;
      return { topic, how, parts, phrases, command: () => command };
    });
  });
}

/** What two orders come to, if they can be one. */
function both(first: Reading, next: Reading): Command | undefined {
  const [phrases, more] = [first, next].map(({ command, phrases = [] }) => {
    const own = command();
    return own?.kind !== 'move' ? phrases : own.sequel ? [] : own.phrases;
  });
  if (phrases.length === 0 || phrases[0].call) return undefined;
  const ends = isPile(phrases.at(-1)?.to, 'discard');
  if (more.length === 0) {
    const command = next.command() ?? NOT_UNDERSTOOD;
    const isSequel = SEQUELS.includes(command.kind) && Object.keys(command).length === 1 && !ends;
    return isSequel ? { kind: 'move', phrases, sequel: command.kind as Sequel } : undefined;
  }
  if (!ends || phrases[0].card) return { kind: 'move', phrases: [...phrases, ...more] };
  // "End my turn, the nine on pile two".
  const [{ card, to }] = more;
  return {
    kind: 'move',
    phrases: [{ card, to: { ...(isPile(to) ? to : { kind: 'pile' }), pile: 'discard' } }],
  };
}

/** An order joined to each of the next few, and those to one more. */
function chains(first: Reading, all: readonly Reading[], links = 2): Reading[] {
  const { end } = first.parts[first.parts.length - 1];
  const near = all.filter(({ parts: [{ start }] }) => start >= end && start <= end + LINK_REACH);
  return near.slice(0, links + 1).flatMap((next) => {
    const command = both(first, next);
    if (!command) return [];
    const parts = [...first.parts, ...next.parts];
    const chain = { ...first, topic: 'move', how: 'chain', parts, command: () => command };
    return [chain, ...(links > 1 ? chains(chain, all, links - 1) : [])];
  });
}

function corrected(reading: Reading): Reading {
  const [first, ...rest] = reading.parts;
  return {
    ...reading,
    topic: 'correction',
    parts: [{ ...first, traits: [...first.traits, 'correction'] }, ...rest],
    command: () => ({ kind: 'mistake', meant: reading.command() }),
  };
}

/** The orders that stand in the sentence as they are, by where they start. */
export function ordersIn(text: Text, { rules }: Ear, moves: readonly Moves[]): Reading[] {
  return [
    ...rules.flatMap((rule) => (rule.when === 'order' ? ruleOrders(text, rule) : [])),
    ...moves.flatMap(({ steps, command }) => moveReading('said', steps, () => command)),
  ].sort((a, b) => a.parts[0].start - b.parts[0].start);
}

/** Those orders, and all that can be made of their pieces. */
export function readingsOf(
  text: Text,
  ear: Ear,
  moves: readonly Moves[],
  orders: readonly Reading[],
): Reading[] {
  const joined = ear.hands ? [] : orders.flatMap((order) => chains(order, orders));
  const all = [...orders, ...joined, ...ear.variants(text, moves)];
  return [...all, ...all.filter(({ how }) => CORRECTABLE.includes(how)).map(corrected)];
}
