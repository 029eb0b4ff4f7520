// What a sentence tells the skill to do, when it tells it anything.

import { type Command, NOT_UNDERSTOOD, type Sequel } from '../play/command.ts';
import { bareNumber, IT, isPile, type MovePhrase } from '../play/names.ts';
import { ASIDE, moodOf, TAG, type Utterance } from './mood.ts';
import { commandOf, isSame, type Moves, phrasesOf, THEN } from './moves.ts';
import { numberOf } from './names.ts';
import { has, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import type { Step } from './steps.ts';
import { meaningOf, type Rule } from './vocabulary.ts';
import { PERSON_NAME } from './words.ts';

/** Words that may be an order. They are one if their mood says so. */
export interface Order extends Utterance, Pick<Moves, 'mood'> {
  readonly command: Command;
  /** Only moves have steps. */
  readonly steps?: Moves['steps'];
  /** Its card was "it", and has been named earlier in the sentence. */
  readonly refers?: true;
}

const SEQUELS: readonly string[] = ['keep-going', 'draw', 'draw-until'] satisfies Sequel[];
/** How many orders back "it" may reach. */
const REACH = 4;
/** How many words after a game its options may begin. */
const MORE_REACH = 16;

function ruleOrders(text: Text, rule: Rule): Order[] {
  const words = wordsOf(text);
  return stretches(text, rule.say).flatMap(({ start, end }) => {
    const more = rule.more
      ? stretches(text, rule.more).findLast((each) => each.start < end + MORE_REACH)
      : undefined;
    const stretch = { start, end: Math.max(end, more?.end ?? 0) };
    const said = textOf(words.slice(stretch.start, stretch.end));
    const command = meaningOf(rule, said);
    const utterance = {
      ...stretch,
      form: /^ \S+ing\b/.test(said) && !has(said, '^bring') ? 'gerund' : 'verb',
      whole: false,
    } as const;
    const mood = moodOf(words, utterance);
    // "Can I draw?" is only a polite order, since the answer could tell the player nothing.
    return command
      ? { ...utterance, command, mood: mood === 'leave' && command.kind !== 'finish' ? 'order' : mood }
      : [];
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
    ((step.verb || order.form === 'statement') &&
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
export function ordersIn(text: Text, rules: readonly Rule[], moves: readonly Moves[]): Order[] {
  const words = wordsOf(text);
  const taken = new Set<number>();
  return [...rules.flatMap((rule) => (rule.when === 'order' ? ruleOrders(text, rule) : [])), ...moves]
    .sort((a, b) => b.end - b.start - (a.end - a.start))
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

function phrasesIn({ steps, command }: Order): readonly MovePhrase[] {
  return command.kind === 'move' ? command.phrases : steps ? phrasesOf(steps) : [];
}

/** The first move of an order, to be asked about. */
export function unsure(order: Order): Command {
  const [phrase] = phrasesIn(order);
  const isMove = phrase && !order.steps?.[0].muddled && order.command.kind !== 'select';
  return isMove ? { kind: 'unsure', phrase } : NOT_UNDERSTOOD;
}

const PADDING = `${ASIDE}|${TAG}|instead|i (want|said)|(let us|i will) [have|take|say]|how about
  |(can|could) (you|i)|i want to`;

/** Whether a sentence has nothing but padding before and after its orders. */
export function isAll(orders: readonly Order[], words: readonly string[]): boolean {
  return (
    replace(textOf([...words.slice(0, orders[0].start), ...words.slice(orders.at(-1)?.end)]), PADDING, '') ===
    ''
  );
}

/** Of words that may be orders, those that are. A bare name is one only if it is all that was said, or one link of a chain. */
export function meant(found: readonly Order[], words: readonly string[], isAnswer: boolean): Order[] {
  const isLinked = (one?: Order, next?: Order): boolean =>
    Boolean(one && next && next.start > one.end && has(textOf(words.slice(one.end, next.start)), THEN));
  const isAlone = found.length === 1 && isAll(found, words);
  const orders: Order[] = [];
  for (const [at, order] of found.entries()) {
    const { steps, form, mood, start, end } = order;
    const [before, next] = [found[at - 1], found[at + 1]];
    const isLink = isLinked(before, order) && before.steps;
    // A link of a chain is meant as the chain's start is: "should I play the six and draw".
    if (isLink && before.form === 'verb' && !orders.includes(before)) continue;
    const follows =
      isLink &&
      orders.includes(before) &&
      mood !== 'declined' &&
      (mood === 'order' || end === words.length || !steps);
    const leads =
      at === 0 && mood === 'order' && SEQUELS.includes(next?.command.kind) && isLinked(order, next);
    // "Oh, a king" is only pleasure.
    const isExclaimed = !isAnswer && has(textOf(words.slice(start, end)), '^(a|an|any) {!wild}');
    // "Add it" moves a card only in a sentence that could be about one.
    const isVague =
      steps?.[0].verb === 'put' &&
      isSame(steps[0].phrase, { card: IT }) &&
      !isAlone &&
      (start > 3 || words.length - end > 2);
    const isPlain =
      !steps ||
      (form === 'verb' && !isVague) ||
      form === 'gerund' ||
      order.whole ||
      leads ||
      (isAlone && !isExclaimed);
    if (follows || (mood === 'order' && isPlain)) orders.push(order);
  }
  return orders;
}

/** Words that start a reason or an aside, whose cards and piles are no part of the order before it. */
const REASON = `because|cause|cos|since|as|so|before|while|but|i|we|you|it|that|there|he|she|they|is|'s
  |${PERSON_NAME}|to (get|free|make|see|open|clear|block|uncover|keep|stop|use|empty|reveal|reach|save)`;

/** Whether the sentence names a card, a place or a further step that its move would leave out. */
export function leavesOut(
  orders: readonly Order[],
  found: readonly Order[],
  words: readonly string[],
): boolean {
  const [first, last] = [orders[0], orders[orders.length - 1]];
  const own = orders.flatMap(phrasesIn).flatMap(Object.values);
  const isVague = orders.length === 1 && !first.steps?.some(namesCard);
  const isLost = (other: Order): boolean => {
    const isLater = other.start >= last.end;
    const gap = textOf(isLater ? words.slice(last.end, other.start) : words.slice(other.end, first.start));
    const { card, from, to } = other.steps?.[0].phrase ?? {};
    const isNamed = other.steps?.some(namesCard) || isPile(to) || (isPile(from) && from.number !== undefined);
    if (has(gap, 'then') && (isLater ? isNamed || !other.steps : isNamed && other.start === 0))
      return other.mood !== 'declined' && !has(gap, '(i|we) (can|will|could)|see|maybe');
    if (other.steps && other.steps.length > 1 && other.form === 'verb' && other.mood === 'unsure')
      return true;
    if (!isNamed || [card, from, to].every((name) => !name || own.some((each) => isSame(each, name))))
      return false;
    if (!isLater)
      return isVague && (card !== undefined || (other.whole && first.steps?.[0].phrase.card === IT));
    if (other.mood === 'declined') return other.whole || Boolean(other.steps?.[0].muddled);
    const isReason = has(gap, REASON) || has(` ${words[other.start]}`, REASON);
    return (
      !isReason || has(gap, '^(no|sorry|i mean|so $)') || (other.form === 'verb' && other.mood === 'unsure')
    );
  };
  return first.steps !== undefined && found.some((other) => !orders.includes(other) && isLost(other));
}

/** What two orders of one sentence come to. `earlier` is the command of the first, with any before it. */
function both(earlier: Command, before: Order, last: Order, between: Text): Command {
  const { command } = last;
  const phrases = earlier.kind === 'move' ? earlier.phrases : phrasesIn(before);
  if ((last.refers && !has(between, 'then')) || earlier === NOT_UNDERSTOOD || isSame(earlier, command))
    return command;
  if (has(between, 'no|sorry|actually|wait|mean|rather')) return command;
  if (command.kind === 'new-game' || command.kind === 'open-game') {
    const chosen = 'choice' in earlier ? earlier : undefined;
    return {
      kind: chosen?.kind === 'new-game' ? chosen.kind : command.kind,
      choice: { ...chosen?.choice, ...command.choice },
    };
  }
  if (phrases.length === 0) {
    // Of a batch and then a move, doing either alone would leave half of what was asked undone.
    if (last.steps && earlier.kind !== 'undo')
      return ['do-it', 'resume', 'stop'].includes(earlier.kind) ? command : NOT_UNDERSTOOD;
    return last.steps ||
      ['new-game', 'open-game', 'draw-until', 'recycle', 'replay', 'all-up'].includes(earlier.kind)
      ? earlier
      : command;
  }
  const ends = isPile(phrases.at(-1)?.to, 'discard');
  if (!last.steps) {
    const isSequel = SEQUELS.includes(command.kind) && Object.keys(command).length === 1 && !ends;
    return isSequel ? { kind: 'move', phrases, sequel: command.kind as Sequel } : earlier;
  }
  // "End my turn, the nine on pile two".
  if (ends && !phrases[0].card)
    return {
      kind: 'move',
      phrases: phrasesIn(last).map(({ card, to }) => ({
        card,
        to: { ...(isPile(to) ? to : { kind: 'pile' }), pile: 'discard' },
      })),
    };
  if (has(between, 'then|after|next') || (has(between, THEN) && has(between, 'and|plus|also|is')))
    return { kind: 'move', phrases: [...phrases, ...phrasesIn(last)] };
  if (before.form !== 'verb' || (!phrases[0].card && !isPile(phrases[0].from, 'stock', 'waste', 'column')))
    return command;
  if (last.form === 'verb') return has(between, 'so|but|okay') ? command : unsure(last);
  return has(between, 'because|so|since|as|cause') ? earlier : unsure(before);
}

/** The one command that a sentence's orders come to. */
export function commandFor(orders: readonly Order[], words: readonly string[]): Command {
  return orders.reduce((earlier: Command, order, at) => {
    if (order.steps?.some(({ muddled }) => muddled)) return NOT_UNDERSTOOD;
    const before = orders[at - 1];
    return before
      ? both(earlier, before, order, textOf(words.slice(before.end, order.start)))
      : order.command;
  }, NOT_UNDERSTOOD);
}
