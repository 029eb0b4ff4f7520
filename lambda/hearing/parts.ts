// The grammar of one move: a verb, a card and its places, in any order and with any of them left out.

import { ACE } from '../engine/cards.ts';
import { type CardName, isPile, type PileKind, pileName, UNCLEAR } from '../play/names.ts';
import { type Mention, mention, numberOf } from './names.ts';
import { type Cursor, once, type Pattern } from './patterns.ts';
import { gerundAt, type Verb, verbAt } from './verbs.ts';
import { FACE, NUMBER, ORDINAL } from './words.ts';

export interface Place extends Mention {
  /** `at` is "on" or "in", which may say where a card lies or where it goes. */
  readonly role: 'from' | 'to' | 'at';
  readonly word: string;
}

/** The parts of one move, as they were said. */
export interface Parts {
  readonly verb?: Verb;
  readonly gerund?: boolean;
  /** "The seven goes on build two". */
  readonly stated?: boolean;
  readonly subject?: Mention;
  readonly places: readonly Place[];
  readonly as?: CardName;
  /** The last card of a run. */
  readonly last?: CardName;
  /** "Everything from four to eight". */
  readonly counted?: boolean;
  readonly particle?: 'up' | 'down' | 'away' | 'out';
}

/** Reads what one more part adds, if that part comes next. */
type PartReader = (cursor: Cursor, parts: Parts) => Partial<Parts> | undefined | false | '';

const FROM = '[down|back|out|up] (from|off [of]|out of) [the top of|top of|the top|the (end|bottom) of]';
const AT = `on [the] top of|(at|on) the (top|end|bottom) of|<!been sitting|come|hang|hold|(^|yes|well|okay) go> on
  {!over}|in|at`;
const LIES = `([that|which] (is|i have [got]) [sitting|lying|showing]|<!been> sitting|lying|showing) (${AT})`;
const TO = `to (start|fill|open|begin)|<^> for|[on] [over|across|back|down|straight|right|along|all the way
  |<${NUMBER}> up {to ${NUMBER}}] (onto|into|to|under|underneath|below|beneath)
  |(over|across|back|down|straight|right) (on [top of]|in)|over {the}|so it is on|with {the (aces|ace|other)}
  |<goes|go> with|(can have|gets) {the {!red|black|${NUMBER}|${FACE}}}`;
const UP = `[straight|right|on] (up {!from} [top|there|home|above|to the top|on top {!of}|on the top]
  |[to] home|(to|at) the top {!of}|upstairs)`;
const GOES = `[it|she|he|that [one]|you [are]] [can|could|should|will|must|had better|may|(may|might) as well
  |[needs|wants|has|will have|ought|is going|is] to|is] [now|also] (goes|go|going|sit|sits|belongs|move|moves
  |come|comes|[be] (moved|played|put)|counts|plays|stand in|stands in|fit|fits|work|works|okay|fitting
  |(able|ready) to go|go and sit)`;
const STANDS_FOR = `[to] [count|counting|stand in|standing in|acting] as|in place of
  |[and] (make|call|making|calling) it`;
const IS_WILD_FOR = `'s [going to be]|like|[to] [stand~ in|fill~ in] for|instead of
  |[to|will|can|is going to] be|becomes|equals|is|i make`;
const I_WILL = '[i will|i want to|i|let us|you can|you]';
const PAUSE = '(let (me|us) see|what is it|like|both|only|first|now|then|okay|well|(hang|hold) on)';
const IDLE = `(let (me|us) see|okay|yes|well|then|all [of them]) {on|onto|to|in|goes}|from there
  |wherever _ [_] [_]|on whichever _ [it] [fits]|along|off {$}|there {$|on}|down|over|across|first|next {!go|turn|time}|now
  |<stock|card> again|too|also|as well|only|itself|somewhere|anywhere|back {down}|right away|here|both
  |one by one|<use it|use that> up|in order|in a row|with it {$}|and (everything|all|the rest|the cards|whatever is) [that is]
  (on [top of]|under|below|with) it|with (everything|the cards) on it|and (its|the|that) [_] (run|stack|pile
  |family|friends)`;

const ORIGINS: Partial<Record<PileKind, Pattern>> = {
  waste:
    '[that] (i|we|you) [have] (drew|drawn|turned [over|up]|flipped [over]) [(on|from|off) the (waste|stock|deck)]',
  hand: '[that] i am holding',
  discard: '[that] i (discarded|threw away) [earlier|before]',
};
const PARTICLES = {
  away: 'away|aside',
  down: '[back] down',
  out: `out of (the way|here|there)|out {!of}|played {!on}|moved {!to|on|onto}|moving|gone|on the table
    |a (go|try|whirl)|go {$}`,
} as const;

function hasTarget({ places }: Parts): boolean {
  return places.some(({ role }) => role !== 'from');
}

function withPlace(
  { places }: Parts,
  place: Mention,
  role: Place['role'],
  word: string = role,
): Partial<Parts> {
  return { places: [...places, { ...place, role, word }] };
}

function cardAt(cursor: Cursor): CardName | undefined {
  const found = mention(cursor);
  return found?.name.kind === 'card' && !found.plural ? found.name : undefined;
}

const place: PartReader = (cursor, parts) => {
  const { subject, verb, particle, places } = parts;
  const ofPile = subject?.name.kind === 'cards' && places.length === 0;
  if (!hasTarget(parts) && places.length > 0) cursor.take('and [go] {on|onto|to|into}');
  const word = cursor.peek(once`${FROM}|${LIES}|${TO}|${AT}|of`) ?? '';
  // "Mouse is on an eight" and "to get at my stock" name no place for a card.
  if (!subject && !verb && cursor.peek(`<is|'s|am|sitting|get|stuck> (on|at)|(is|sitting) on (a|an)`))
    return undefined;
  if (subject && !verb && !ofPile && cursor.peek('is [sitting|lying] (on|at|in)')) return undefined;
  const role = cursor.choose({
    from: ofPile ? once`${FROM}|${LIES}|of|${AT}` : once`${FROM}|${LIES}`,
    to: TO,
    at: AT,
  });
  if (
    !role ||
    places.length > 2 ||
    (word === 'to' && !subject && cursor.peek(verb ? 'discard {the|my|a|it|that}' : 'discard'))
  )
    return undefined;
  cursor.take('like');
  const found = mention(cursor, !subject);
  if (!found || found.name.kind === 'cards') return undefined;
  // "The aces" are the foundations.
  if (found.plural)
    return (
      (found.name as CardName).rank === ACE &&
      withPlace(parts, { name: pileName('foundation') }, role === 'at' ? 'to' : role, word)
    );
  const isOnward = parts.stated || (particle && particle !== 'out') || (!subject && !verb);
  const goes = (role === 'at' && isOnward) || (word === 'off' && found.name.kind === 'card');
  return withPlace(parts, found, goes ? 'to' : role, word);
};

const subject: PartReader = (cursor, parts) => {
  const before = cursor.take(
    once`[the|my|that] (stock|hand|waste|discarded|drawn) {red|black|wild|${FACE}|{!one {!on|onto|to}} ${NUMBER} {!more|through}}`,
  );
  const found = mention(cursor, parts.verb === 'fill');
  if (!found || found.plural) return undefined;
  const origin =
    (before?.split(' ').at(-1)?.replace('discarded', 'discard').replace('drawn', 'waste') as PileKind) ??
    cursor.choose(ORIGINS);
  if (!origin) return { subject: found };
  const isPointer = !before && origin === 'waste' && numberOf(found.name) === 1;
  return {
    subject: { name: isPointer ? { kind: 'cards' } : found.name, article: 'the' },
    ...withPlace(parts, { name: pileName(origin) }, 'from'),
  };
};

const BEFORE_SUBJECT: readonly PartReader[] = [
  (cursor, { verb, places }) => (verb || places.length > 0) && cursor.take(PAUSE) && {},
  (cursor, { verb }) =>
    verb &&
    cursor.take(
      once`<play|go|run|it|them|up|out|build> from {${NUMBER} (to|up|through|until|all)}
        |the (run|sequence) {${NUMBER}}`,
    ) && {
      counted: true,
    },
  (cursor, { verb, particle }) =>
    verb === 'put' && !particle && cursor.take('(up|home) {_}') && { particle: 'up' },
  (cursor, { verb }) => verb === 'fetch' && cursor.take('back|down') && { particle: 'down' },
  (cursor, { verb, places }) => {
    if (verb || places.length === 0) return undefined;
    cursor.take(I_WILL);
    const late = verbAt(cursor) ?? (cursor.take('want') && 'put');
    return late ? { verb: late } : undefined;
  },
  (cursor, { as }) => {
    const card = !as && (cursor.take('<^> (as|in place of)') || cursor.peek('<fill in> _')) && cardAt(cursor);
    cursor.take('with');
    return card && { as: card, verb: 'use' };
  },
  place,
  subject,
  (cursor, { places }) => places.length > 0 && cursor.take('goes|with {!it}') && {},
];

/** "The run starting with the red ten": a run is named by its first card. */
const head: PartReader = (cursor, { subject: moved, places }) => {
  const isRun = moved?.name.kind === 'cards' && places.length === 0;
  const card =
    isRun &&
    cursor.take('(starting|beginning|that starts) (with|at|from)|from|of|headed by|with') &&
    cardAt(cursor);
  return card && { subject: { name: card, article: 'the' }, counted: numberOf(card) !== undefined };
};

const runEnd: PartReader = (cursor, { subject: moved, last, stated }) => {
  const upTo =
    numberOf(moved?.name) && !stated ? `|up to|all the way to|to {${NUMBER} (in a row|in order)}` : '';
  const card =
    moved?.name.kind === 'card' &&
    !last &&
    cursor.take(`[all the way|right] ([up] through [to]|until${upTo})`) &&
    cardAt(cursor);
  return card && { last: card };
};

const wildAs: PartReader = (cursor, { subject: moved, as, verb, places }) => {
  const isWild = moved?.name.kind === 'card' && moved.name.rank === 'wild';
  if (as || isPile(moved?.name, 'build', 'any')) return undefined;
  const isNamed =
    cursor.take(isWild ? `${STANDS_FOR}|${IS_WILD_FOR}` : STANDS_FOR) ||
    (verb === 'make' && (cursor.take('into') || true));
  const card =
    (isNamed || (isWild && places.length === 0 && cursor.peek(once`${NUMBER} {!${NUMBER}}`))) &&
    cardAt(cursor);
  return card && { as: card };
};

/** "Fill the gap with the king", "build one gets my nine": what was named first is the place. */
const filler: PartReader = (cursor, parts) => {
  const { subject: first, verb } = parts;
  if (
    !first ||
    hasTarget(parts) ||
    (verb !== 'fill' && !isPile(first.name, 'build', 'any', 'column', 'discard'))
  )
    return undefined;
  const isGiven =
    (verb === 'fetch' || verb === 'make') &&
    (cursor.peek('my|the|a|an') || cursor.take(once`from {${NUMBER}}`));
  const found =
    (isGiven || cursor.take(verb === 'fill' ? 'with|using' : 'gets|can (have|take)|for {the|my}|as')) &&
    mention(cursor);
  return found && { verb: 'put', subject: found, ...withPlace(parts, first, 'to') };
};

/** "Nine discard two" and "stock build three" leave out the "on". */
const barePile: PartReader = (cursor, parts) => {
  const name = parts.subject?.name;
  const moves =
    name?.kind === 'card' || isPile(name, 'stock', 'waste') || (isPile(name, 'column') && name.number);
  if (hasTarget(parts) || !moves) return undefined;
  cursor.take('for');
  const found =
    cursor.peek(
      once`[the] [${ORDINAL}|empty|new] (build|discard|pile|column|foundation) {!the|my|a|it}|(gap|space) $`,
    ) && mention(cursor);
  return found && withPlace(parts, found, 'to');
};

/** "Take the seven and put it on the eight" is one move, and so is "the twelve I will discard". */
const lateVerb: PartReader = (cursor, parts) => {
  const { verb, places } = parts;
  if (hasTarget(parts) && !parts.as && places.at(-1)?.role !== 'at') return undefined;
  if (
    !verb &&
    (isPile(parts.subject?.name, 'any', 'build') ||
      (numberOf(parts.subject?.name) === 1 && cursor.peek('<is the one> _')))
  )
    return undefined;
  if (
    !verb &&
    cursor.take('(can be|i am) (discarding|discarded)|(is|can be|will be) my discard {$|on|for|this}')
  )
    return { verb: 'discard' };
  if (!cursor.take('and [then]') && verb && verb !== 'fetch') return undefined;
  cursor.take(once`${I_WILL} [to]`);
  const late = verbAt(cursor) ?? (cursor.take('want') && 'put');
  const isOfIt = cursor.take(
    once`(it|that [one|card]|them|her|him|(the|that) [whole] lot) {!${NUMBER}|${FACE}|red|black|wild|back}`,
  );
  if (
    !late ||
    !(isOfIt || (!verb && late !== 'fetch' && (cursor.done || cursor.peek('and|then|(on|onto|to) _ _'))))
  )
    return undefined;
  const lies = (each: Place): Place =>
    each.role === 'at' && each.name.kind === 'pile' && verb !== 'put' ? { ...each, role: 'from' } : each;
  return {
    verb: verb === 'discard' ? verb : late,
    particle: verb ? undefined : parts.particle,
    places: places.map(lies),
  };
};

const AFTER_SUBJECT: readonly PartReader[] = [
  head,
  runEnd,
  wildAs,
  filler,
  (cursor, parts) =>
    parts.particle !== 'up' &&
    parts.verb !== 'use' &&
    parts.places.every(({ role, word }) => role === 'from' || word === 'in') &&
    cursor.take(once`[and] ${UP}`) && { particle: 'up' },
  place,
  // A near miss: where the card is to go was said, but not understood.
  (cursor, parts) =>
    parts.verb &&
    !hasTarget(parts) &&
    parts.subject?.name.kind !== 'it' &&
    cursor.take('(onto|on|to) (the|my) {!table|spot|next|way|double} _ $|onto _ $') &&
    withPlace(parts, { name: UNCLEAR }, 'to'),
  barePile,
  lateVerb,
  (cursor, parts) =>
    !parts.stated &&
    parts.places.every(({ role }) => role !== 'to') &&
    cursor.take(once`${GOES} {${TO}|${AT}|${UP}|as|for|out|down|away|over|now|there}`) && { stated: true },
  (cursor, parts) => {
    const particle = cursor.choose(PARTICLES);
    return particle && (particle === 'away' || !hasTarget(parts)) && { particle: parts.particle ?? particle };
  },
  (cursor, parts) =>
    parts.verb && !hasTarget(parts) && cursor.take('(on [top]|in) {$|then|and}') && { verb: 'play' },
  (cursor) => cursor.take(IDLE) && {},
];

/** No move is said in more parts than this, which keeps the time for a sentence in step with its length. */
const MOST_PARTS = 12;

/** As much of a move as stands at the cursor. */
export function partsAt(cursor: Cursor): Parts {
  // "Discard two to build one" names a pile, though it starts like a discard.
  const isPileFirst = cursor.peek(
    once`discard ${NUMBER} ('s|gets|can (have|take)|(on|onto|to|over to|goes on) [the] [_] build~)`,
  );
  const gerund = gerundAt(cursor);
  let parts: Parts = {
    places: [],
    gerund: gerund !== undefined,
    verb: isPileFirst ? undefined : (gerund ?? verbAt(cursor)),
  };
  for (let taken = 0; taken < MOST_PARTS; taken++) {
    let more: Partial<Parts> | undefined;
    for (const read of parts.subject ? AFTER_SUBJECT : BEFORE_SUBJECT)
      more ??= cursor.attempt(() => read(cursor, parts));
    if (!more) break;
    parts = { ...parts, ...more };
  }
  return parts;
}
