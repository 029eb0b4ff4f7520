// What a sentence tells the skill to do, when it tells it anything.

import { type Command, type CommandOf, NOT_UNDERSTOOD, type Sequel } from '../play/command.ts';
import { bareNumber, IT, isPile, type MovePhrase } from '../play/names.ts';
import { moodOf, NEXT_CLAUSE, type Utterance } from './mood.ts';
import { commandOf, type Moves, phrasesOf } from './moves.ts';
import { numberOf } from './names.ts';
import { Cursor, has, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import type { Step } from './steps.ts';
import { type Ear, meaningOf, type Rule } from './vocabulary.ts';

/** Words that may be an order. They are one if their mood says so. */
export interface Order extends Utterance, Pick<Moves, 'mood'> {
  readonly command: Command;
  /** Only moves have steps. */
  readonly steps?: Moves['steps'];
  /** Its card was "it", and has been named earlier in the sentence. */
  readonly refers?: true;
  /** The words go on as if it were the start of something else: "draw the curtains". */
  readonly open?: boolean;
}

const SEQUELS: readonly string[] = ['keep-going', 'draw', 'draw-until'] satisfies Sequel[];
/** How many orders back "it" may reach. */
const REACH = 4;
/** How many words after a game its options may begin. */
const MORE_REACH = 16;

const MOVING: readonly Command['kind'][] = [
  'move',
  'run',
  'name',
  'discard-number',
  'place',
  'draw',
  'recycle',
  'draw-until',
  'all-up',
  'keep-going',
  'finish',
  'do-it',
  'undo',
  'redo',
  'take-me-back',
];

/** Whether a command would move a card on some table. One with an unclear part is asked about first. */
export function movesCards(command: Command): boolean {
  if (command.kind === 'mistake') return command.meant !== undefined && movesCards(command.meant);
  return MOVING.includes(command.kind) && !JSON.stringify(command).includes('"unclear"');
}

/** How the words go on after an order that is complete. */
const CLOSED = `{!like (that|this)} ({${NEXT_CLAUSE}}
  |<card|cards|moves|times|game|deck|stock> {!of|for|on|in|to|with|from|at|by|number|over|back|up})`;

function ruleOrders(text: Text, rule: Rule, hands: boolean): Order[] {
  const words = wordsOf(text);
  const found = stretches(text, rule.say);
  const more = found.length > 0 && rule.more ? stretches(text, rule.more) : [];
  return found.flatMap(({ start, end: longest }) => {
    const cursor = new Cursor(text, start);
    const isClosed = cursor.take(`(${rule.say}) ${CLOSED}`);
    const last = more.findLast((each) => each.start < longest + MORE_REACH)?.end ?? 0;
    const end = Math.max(isClosed ? cursor.at : longest, last);
    const said = textOf(words.slice(start, end));
    const command = meaningOf(rule, said);
    const form = /^ (?!bring)\S+ing\b/.test(said) ? 'gerund' : 'verb';
    const utterance = { start, end, form, whole: false, open: !isClosed && last <= longest } as const;
    const mood = moodOf(words, utterance);
    // In a game for one, "can I draw?" is only a polite order, since the answer could tell the player nothing.
    const isPolite = mood === 'leave' && command?.kind !== 'finish' && !(hands && command?.kind === 'draw');
    return command ? { ...utterance, command, mood: isPolite ? 'order' : mood } : [];
  });
}

/** "The one" is more often a pointer than a card. */
export function namesCard({ phrase: { card, from, call }, article }: Step): boolean {
  if (call) return Object.keys(call).length > 1;
  if (card?.kind !== 'card') return !card && isPile(from) && from.pile !== 'any';
  return (card.rank ?? card.end) !== undefined && !(bareNumber(card) === 1 && article === 'the');
}

function withSteps(order: Order, steps: readonly Step[]): Order {
  return { ...order, steps, command: commandOf(steps), refers: true };
}

/** "That ten is no use, get rid of it", "the six can go up, do that", and "build one needs a twelve, put it there". */
function withAntecedent(order: Order, earlier: readonly Order[], text: Text): Order {
  const named = earlier.findLast(({ steps }) => steps && namesCard(steps[0]));
  const [step, ...rest] = order.steps ?? [];
  if (!step) {
    const isMove = named && named.mood !== 'declined' && (named.whole || named.form === 'verb');
    return order.command.kind === 'do-it' && isMove && named.steps ? withSteps(order, named.steps) : order;
  }
  const { card: said, ...own } = step.phrase;
  // "The one in my hand" points back, as "it" does.
  const card = named && own.from && !namesCard(step) && numberOf(said) === 1 ? IT : said;
  const pile = earlier
    .flatMap(({ steps }) =>
      !steps || steps[0].phrase.card ? [] : [steps[0].phrase.from ?? steps[0].phrase.to],
    )
    .findLast((from) => isPile(from, 'build', 'column', 'any', 'discard') && (from.number || from.empty));
  const isThere =
    own.to === IT ||
    (!has(text, 'from there $') &&
      (step.verb || order.form === 'statement') &&
      has(text, 'there $|^give it') &&
      (!own.to || (isPile(own.to, 'discard') && !own.to.number)));
  const there = isPile(pile) &&
    isThere && { to: { ...pile, ...(isPile(own.to) && own.to), showing: undefined } };
  if (there && card !== IT)
    return withSteps({ ...order, whole: true }, [{ ...step, phrase: { ...step.phrase, ...there } }, ...rest]);

  if (!named?.steps || (card !== IT && (card || own.from || step.verb !== 'put'))) return order;
  const [
    {
      phrase: { to, ...subject },
      last,
    },
  ] = named.steps;
  // A card that was said to go somewhere goes there, and one that was only "on my discards" lies there.
  const place =
    named.form === 'statement'
      ? to && { to }
      : named.form === 'bare' && isPile(to) && !subject.from && { from: to };
  return withSteps(order, [{ ...step, phrase: { ...subject, ...place, ...own, ...there }, last }, ...rest]);
}

/** In the order said. Of those that overlap the longest is kept, and of equals a rule's before a move. */
export function ordersIn(text: Text, { rules, hands }: Ear, moves: readonly Moves[]): Order[] {
  const words = wordsOf(text);
  const taken = new Set<number>();
  return [...rules.flatMap((rule) => (rule.when === 'order' ? ruleOrders(text, rule, hands) : [])), ...moves]
    .sort(
      (a: Order, b: Order) =>
        Number(a.open ?? 0) - Number(b.open ?? 0) || b.end - b.start - (a.end - a.start),
    )
    .filter(({ start, end }) => {
      const places = Array.from({ length: end - start }, (_, at) => start + at);
      return !places.some((place) => taken.has(place)) && places.every((place) => taken.add(place));
    })
    .sort((a, b) => a.start - b.start)
    .map((order, at, all) =>
      withAntecedent(
        order,
        all.slice(Math.max(0, at - REACH), at),
        textOf(words.slice(order.start, order.end)),
      ),
    );
}

export function phrasesIn({ steps, command }: Order): readonly MovePhrase[] {
  return command.kind === 'move' ? command.phrases : steps ? phrasesOf(steps) : [];
}

/** The first move of an order, to be asked about. */
export function unsure(order: Order): Command {
  const [phrase] = phrasesIn(order);
  const isMove = phrase && !order.steps?.[0].muddled && order.command.kind !== 'select';
  return isMove ? { kind: 'unsure', phrase } : NOT_UNDERSTOOD;
}

/** A chain from its last verb on, since what stands before that may be talk: "I'll hold the wild and discard the three". */
export function tailOf(order: Order, words: readonly string[]): Order | undefined {
  const at = order.steps?.findLastIndex(({ verb }) => verb) ?? 0;
  if (!order.steps || at < 1) return undefined;
  const steps = order.steps.slice(at);
  const tail = { ...order, steps, start: steps[0].start, form: steps[0].form };
  return {
    ...tail,
    command: commandOf(steps, textOf(words.slice(tail.start, tail.end))),
    mood: moodOf(words, tail),
  };
}

function starts(command: Command): command is CommandOf<'new-game' | 'open-game'> {
  return command.kind === 'new-game' || command.kind === 'open-game';
}

/** What two orders come to, if they can be one. `earlier` is the command of the first, with any before it. */
export function both(earlier: Command, before: Order, last: Order): Command | undefined {
  const { command } = last;
  if (starts(command) && starts(earlier))
    return {
      kind: earlier.kind === 'new-game' ? earlier.kind : command.kind,
      choice: { ...earlier.choice, ...command.choice },
    };
  const phrases = earlier.kind === 'move' ? earlier.phrases : phrasesIn(before);
  if (phrases.length === 0 || phrases[0].call || earlier.kind === 'select') return undefined;
  const ends = isPile(phrases.at(-1)?.to, 'discard');
  if (!last.steps) {
    const isSequel = SEQUELS.includes(command.kind) && Object.keys(command).length === 1 && !ends;
    return isSequel ? { kind: 'move', phrases, sequel: command.kind as Sequel } : undefined;
  }
  if (!ends || phrases[0].card) return { kind: 'move', phrases: [...phrases, ...phrasesIn(last)] };
  // "End my turn, the nine on pile two".
  const [{ card, to }] = phrasesIn(last);
  return {
    kind: 'move',
    phrases: [{ card, to: { ...(isPile(to) ? to : { kind: 'pile' }), pile: 'discard' } }],
  };
}
