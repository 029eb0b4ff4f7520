// Steps that are said as one: a chain, or the pieces of a single move.

import type { Command } from '../play/command.ts';
import { IT, isPile, type MovePhrase, pileName, UNCLEAR } from '../play/names.ts';
import { numberOf } from './names.ts';
import { has, type Text, textOf, wordsOf } from './patterns.ts';
import type { Part, Reading } from './readings.ts';
import { type Step, stepsIn } from './steps.ts';

export interface Moves {
  readonly steps: readonly Step[];
  /** What the steps come to if they are meant as an order. */
  readonly command: Command;
}

/** The words between two links of a chain. */
const THEN = `^[first] [and] [then [after]|<and|first> after|next|plus|now|also|secondly] [finally
  |lastly|to finish [off]|start again with] [let us|you|i|i will|i want to|we will|you can|i am going to
  |i can] [then] [like] $`;

function rankOf({ phrase: { card } }: Step): number {
  return card?.kind === 'card' ? Number(card.rank) : Number.NaN;
}

function isLone({ verb, last, phrase, form }: Step): boolean {
  return !verb && !last && form === 'bare' && Object.keys(phrase).length === 1;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Two steps as one, with what `phrase` adds to the first. */
function merged(step: Step, next: Step, phrase: MovePhrase = next.phrase): Step {
  const form = step.form === 'bare' ? next.form : step.form;
  return {
    ...step,
    end: next.end,
    pieces: [...(step.pieces ?? [step]).slice(-2), next],
    form,
    verb: step.verb ?? next.verb,
    last: step.last ?? next.last,
    phrase: { ...step.phrase, ...phrase },
  };
}

/** Two steps with nothing between them as one move, if they are pieces of one. */
function pieced(step: Step, next: Step): Step | undefined {
  const [one, other] = [step.phrase, next.phrase];
  const { card, ...places } = other;
  const isSuited = card?.kind === 'card' && (card.suit || card.colour);
  if (
    next.article !== 'another' &&
    isSame(one.card ?? one.from, card ?? other.from) &&
    (!one.to || !other.to || isSame(one.to, other.to))
  )
    return one.to === IT ? undefined : merged(step, next);
  if (!one.card && !step.verb && card && (one.to ? !other.to : step.placed && !other.from))
    return merged(step, next);
  if (!card && !other.from && isSame(one.to, other.to)) return merged(step, next);
  if (one.to || !one.card) return undefined;
  // "The red queen, the one in column four", and "the queen, the red one".
  if (next.article === 'the' && rankOf(next) === 1 && other.from && !one.from)
    return merged(step, next, places);
  if (isSuited && !card.rank && one.card.kind === 'card')
    return merged(step, next, {
      ...places,
      card: { ...one.card, ...card, ...(card.suit && { colour: undefined }) },
    });
  if (!isLone(next) || card?.kind !== 'card') return undefined;
  if (isSuited && rankOf(next) === rankOf(step) + 1) return merged(step, next, { to: card });
  // "Three five" may be two columns, or a card and a build.
  const areNumbers = isLone(step) && !step.article && !next.article && numberOf(one.card) && numberOf(card);
  return areNumbers && rankOf(next) !== rankOf(step) + 1
    ? { ...merged(step, next, { to: card, bare: true }), doubtful: true }
    : undefined;
}

/** What two neighbours come to, or undefined if the words between them part them. */
function joined(step: Step, next: Step, between: Text): Step[] | undefined {
  const [one, other] = [step.phrase, next.phrase];
  // A card that is only held or chosen is no link of a chain.
  if (step.verb === 'select' && next.verb && other.card !== IT) return undefined;
  // "And that clears it" is no link of a chain.
  if (
    [step, next].some(
      (each) => isLone(each) && (each.phrase.card === IT || isSame(each.phrase.from, pileName('any'))),
    )
  )
    return undefined;
  if (between === '') {
    const whole = pieced(step, next);
    const isWild = [one, other].some(({ card }) => card?.kind === 'card' && card.rank === 'wild');
    const isStock = isPile(one.from, 'stock') || isPile(other.from, 'stock');
    const follows =
      rankOf(next) === rankOf(step) + 1 ||
      isWild ||
      isStock ||
      (one.to && other.to) ||
      (next.verb && step.verb && one.card);
    return whole ? [whole] : follows && other.card !== IT ? [step, next] : undefined;
  }
  const isLinked =
    has(between, THEN) &&
    (has(between, 'and|then|after|next|plus|is') ||
      (one.card && other.card !== IT && !isSame(one.card, other.card)));
  return isLinked ? [step, next] : undefined;
}

/** Every move or chain in a text, in the order said. */
export function movesIn(text: Text): Moves[] {
  const words = wordsOf(text);
  const groups: Step[][] = [];
  for (const step of stepsIn(text)) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    const steps = last && joined(last, step, textOf(words.slice(last.end, step.start)));
    if (steps) group.splice(-1, 1, ...steps);
    else groups.push([step]);
  }
  return groups.map((steps) => ({
    steps,
    command: commandOf(steps, textOf(words.slice(steps[0].start, steps.at(-1)?.end))),
  }));
}

function sortOf(name: MovePhrase['to']): string {
  if (name?.kind === 'card')
    return name.rank && (name.suit ?? name.colour) ? 'full' : name.rank ? 'rank' : 'some';
  return isPile(name) ? name.pile : `${name?.kind}`;
}

function traitsOf({ phrase, verb, form, article, last, doubtful, pieces, loose }: Step): string[] {
  const { call, bare: _, ...names } = phrase;
  return [
    'step',
    `${form} ${verb} ${Object.keys(names)}`,
    ...Object.entries(names).map(([part, name]) => `${part} ${sortOf(name)}`),
    ...(call
      ? [`${call.verb} ${form} ${'cards' in call ? call.cards?.length : Object.keys(call).length}`]
      : []),
    ...Object.entries({ article, last, doubtful, pieces, loose }).flatMap(([trait, value]) =>
      value ? trait : [],
    ),
  ];
}

/** A step is part of many readings. */
const known = new WeakMap<Step, Part>();

function partOf(step: Step): Part {
  const part = known.get(step) ?? { start: step.start, end: step.end, traits: traitsOf(step) };
  known.set(step, part);
  return part;
}

/** The reading of some steps, unless one of them is muddled. */
export function moveReading(
  how: string,
  steps: readonly Step[],
  command: () => Command,
  phrases = phrasesOf(steps),
): Reading[] {
  const parts = steps.map(partOf);
  return steps.some(({ muddled }) => muddled) ? [] : [{ topic: 'move', how, parts, command, phrases }];
}

/** Each run as its cards, and "on it" as the card before. In a list, a place that only the last has is for all. */
export function phrasesOf(steps: readonly Step[], isList = false): MovePhrase[] {
  const { to } = steps[steps.length - 1].phrase;
  const isShared =
    isList &&
    isPile(to) &&
    to.pile !== 'discard' &&
    steps.slice(0, -1).every(({ phrase }) => !phrase.to) &&
    !steps[steps.length - 1].verb;
  return steps.flatMap(({ phrase, last }, at): MovePhrase[] => {
    const twin = phrase.card?.kind === 'card' && phrase.card.other && phrase.card;
    const before = steps[at - 1]?.phrase;
    const onto =
      phrase.to === IT &&
      (isPile(before?.to, 'build', 'any') && !before.to.empty ? before.to : (before?.card ?? twin));
    const whole = { ...phrase, ...(isShared && { to }), ...(onto && { to: onto }) };
    const { as, ...wild } = whole;
    // In "four wild six" the wild is the five.
    if (at > 0 && as?.kind === 'card' && as.rank === rankOf(steps[at - 1]) + 2)
      return [wild, { ...wild, card: as }];
    const [low, high] = [rankOf(steps[at]), Number(last?.rank)];
    return low < high
      ? Array.from({ length: high - low + 1 }, (_, more) => ({
          ...whole,
          card: { kind: 'card', rank: low + more },
        }))
      : [whole];
  });
}

/** What steps come to if they are meant as an order. `text` is their words. */
export function commandOf(steps: readonly Step[], text: Text = ''): Command {
  if (steps.length > 1) {
    // "Seven, then discard three" may play from a pile or end the turn.
    const isOpen = has(text, '<!on|onto|to|from|off> discard (one|two|three|four) $');
    const phrases = isOpen
      ? [...phrasesOf(steps.slice(0, -1)), { card: UNCLEAR }]
      : phrasesOf(steps, !has(text, 'then') || has(text, 'both'));
    return { kind: 'move', phrases };
  }
  const [step] = steps;
  const { card, from, to } = step.phrase;
  if (step.last && card?.kind === 'card')
    return { kind: 'run', first: card, last: step.last, ...(to && to.kind !== 'it' && { to }) };
  if (step.verb === 'select' && !to)
    return card === IT && !from ? { kind: 'select' } : { kind: 'select', phrase: step.phrase };
  // "The one in column two" picks between cards that were offered, and is no ace.
  if (
    has(text, '^[play|move|use] the one [that is] (in|from|on|off)') &&
    from &&
    !to &&
    (!step.verb || isPile(from, 'column'))
  )
    return { kind: 'name', name: from };
  if (card?.kind === 'card' && numberOf(card) && has(text, '^discard _ $'))
    return { kind: 'discard-number', card };
  const name = card ?? from ?? to;
  if (!isLone(step) || !name || name.kind === 'it' || has(text, 'again'))
    return { kind: 'move', phrases: phrasesOf(steps) };
  if (!step.pointed) return { kind: 'name', name };
  const asks = isPile(from) && has(text, '^[the] (top|tops|end) [card] of|^(every|each)');
  return asks
    ? {
        kind: 'ask',
        query: { about: 'pile', pile: from, ...(has(text, '^(every|each)') && { detail: 'cards' }) },
      }
    : { kind: 'move', phrases: [step.phrase] };
}
