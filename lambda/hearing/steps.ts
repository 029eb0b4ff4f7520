// What the parts of a move come to: which card, from where, and to where.

import { ACE, KING } from '../engine/cards.ts';
import {
  bareNumber,
  type CardName,
  IT,
  isPile,
  type MovePhrase,
  type PileKind,
  type PileName,
  pileName,
  UNCLEAR,
  unclearPart,
} from '../play/names.ts';
import { type Mention, mention, numberOf, said } from './names.ts';
import { type Parts, type Place, partsAt } from './parts.ts';
import { Cursor, type Stretch, type Text } from './patterns.ts';
import type { Verb } from './verbs.ts';

/** One move, or one run, in a sentence. */
export interface Step extends Stretch {
  /** "Play the six", "playing the six", "the six goes on build two", or "six on build two". */
  readonly form: 'verb' | 'gerund' | 'statement' | 'bare';
  /** The steps that it was pieced together from. */
  readonly pieces?: readonly Step[];
  readonly phrase: MovePhrase;
  /** The last card of a run that starts with the phrase's card. */
  readonly last?: CardName;
  readonly verb?: Verb;
  /** More was said than the name of a card or pile, though it adds nothing to the phrase. */
  readonly pointed: boolean;
  /** It has a place that was marked as one, with "from" or "on". */
  readonly placed: boolean;
  /** The article that the card or pile to move had. */
  readonly article?: string;
  /** The words rule out what play would make of the phrase, or contradict themselves. */
  readonly muddled: boolean;
  /** It is only a name, taken out of the words around it. */
  readonly loose?: true;
  /** It is a guess at what was meant. */
  readonly doubtful?: true;
}

/** The highest number that a discard pile can have, so that a higher one is a card. */
export const LAST_DISCARD = 4;
export const LAST_COLUMN = 7;

/** "From three to six" and "five to nine on build two" are runs. */
function withRun(parts: Parts): Parts {
  const isFrom = !parts.subject && parts.places[0]?.role === 'from' && numberOf(parts.places[0].name);
  const [subject, end, ...places] = isFrom ? parts.places : [parts.subject, ...parts.places];
  const { word = '', name } = (end ?? {}) as Partial<Place>;
  const [low, high] = [subject?.name, name].map((each) => Number(numberOf(each)));
  const isRising = /\bto$/.test(word) && high > low;
  const isRun =
    parts.verb === 'run' ||
    parts.counted ||
    word === 'up to' ||
    isPile(places[0]?.name, 'build', 'any') ||
    (isFrom && (subject?.article || parts.verb === 'play')) ||
    // "Seven to ten" can be neither two columns nor a card on the next.
    (!subject?.article && !end?.article && high > LAST_COLUMN && high > low + 1);
  return !parts.last && isRising && isRun
    ? { ...parts, subject, last: name as CardName, places: places as Place[] }
    : parts;
}

/** Whether "on" or "in" says where the card lies now, when it is the only place named. */
function liesAt({ verb, subject, as }: Parts, { name, word }: Place): boolean {
  if (name.kind !== 'pile' || name.empty || isPile(subject?.name)) return false;
  if (name.pile === 'hand' || verb === 'select') return true;
  if (['stock', 'deck', 'waste'].includes(name.pile))
    return verb !== 'put' && verb !== 'discard' && verb !== 'toss';
  // A discard ends the turn, so "play" is read as one only with "on" and the pile's number.
  if (name.pile === 'discard')
    return Boolean(as) || verb === 'use' || (verb === 'play' && (!name.number || word !== 'on'));
  return (
    name.pile === 'column' &&
    (subject?.name as CardName | undefined)?.rank !== KING &&
    !word.startsWith('on') &&
    (!verb || verb === 'play' || verb === 'use')
  );
}

/** Sorts the places into those that the card comes from and those that it goes to. */
function route(parts: Parts): { sources: Place[]; targets: Place[] } {
  const places = parts.places.flatMap((place, at, all): Place[] => {
    const isTop = (each?: Place, next?: Place): boolean =>
      each?.role !== 'from' &&
      each?.name.kind === 'card' &&
      isPile(next?.name) &&
      /\b(in|on|at)$/.test(next.word);
    if (isTop(place, all[at + 1])) return [];
    // "On the ten in column four" is one place.
    const showing = isTop(all[at - 1], place) && (all[at - 1].name as CardName);
    return [showing ? { name: { ...(place.name as PileName), showing }, role: 'to', word: 'onto' } : place];
  });
  const goesOn = (at: number): boolean =>
    parts.particle === 'up' || (places[at + 1]?.role ?? 'from') !== 'from';
  const sources = places.filter(
    (place, at) =>
      place.role === 'from' ||
      (place.role === 'at' && (liesAt(parts, place) || (isPile(place.name) && goesOn(at)))),
  );
  return { sources, targets: places.filter((place) => !sources.includes(place)) };
}

/** A bare number where a pile must stand is that pile's. */
function asPile({ name }: Mention, kind: PileKind): PileName | undefined {
  const number = numberOf(name);
  return isPile(name) ? name : number ? pileName(kind, number - 1) : undefined;
}

function sourceOf({ subject, particle, verb, stated }: Parts, from: Place | undefined): MovePhrase['from'] {
  const name = subject?.name;
  if (from?.name.kind === 'unclear') return from.name;
  const pile = from ? asPile(from, 'any') : isPile(name) ? name : undefined;
  if (pile && name?.kind === 'cards' && Number(name.count) > 1) return { ...pile, cards: name.count };
  // Only a card with a suit or a colour can be on a foundation; "seven down" is just a play.
  const comesDown = particle === 'down' && (!verb || verb === 'fetch') && !stated && isSuited(name);
  return pile ?? (comesDown ? pileName('foundation') : undefined);
}

function isSuited(name: Mention['name'] | undefined): boolean {
  return name?.kind === 'card' && Boolean(name.suit || name.colour);
}

function discardPile(to: Place | undefined): MovePhrase['to'] {
  if (!to) return pileName('discard');
  const isCard =
    to.name.kind === 'card' && (to.name.other || (to.article && Number(to.name.rank) <= LAST_DISCARD));
  const pile = !isCard && asPile(to, 'discard');
  if (pile) return { ...pile, pile: 'discard' };
  return to.name.kind === 'card'
    ? { ...pileName('discard'), showing: to.name }
    : { ...UNCLEAR, discard: true };
}

function targetOf({ verb, subject, particle, as, last }: Parts, to: Place | undefined): MovePhrase['to'] {
  const card = subject?.name.kind === 'card' ? subject.name : undefined;
  const target = to?.name.kind === 'cards' ? undefined : to?.name;
  // An ace that is put away goes to its foundation.
  const goesUp =
    verb === 'raise' ||
    particle === 'up' ||
    (verb === 'put' && particle === 'away' && (card?.rank === ACE || isSuited(card)));
  if (
    goesUp &&
    verb !== 'select' &&
    (!target || (target.kind === 'card' && (!target.rank || to?.article === 'its')))
  )
    return said({ ...pileName('foundation'), suit: target?.suit });

  const isTossedOn =
    as ||
    last ||
    particle === 'down' ||
    isPile(target, 'column') ||
    (target?.kind === 'card' && to?.article) ||
    (isPile(target) && target.empty && !card);
  const discards =
    verb === 'discard' || (verb === 'toss' && !isTossedOn) || (particle === 'away' && verb !== 'fetch');
  const isPlayedOn =
    isPile(target, 'build', 'foundation') ||
    (isPile(target, 'column') && (Number(card?.rank) > 12 || isPile(subject?.name, 'column'))) ||
    (target && isSuited(card)) ||
    (target === IT && card?.other);
  return discards && !isPlayedOn ? discardPile(to) : target;
}

/** "The bottom card" and "one card" name no card, so play could pick one that the words rule out. */
function hidesCard(subject: Mention | undefined, { from, to }: MovePhrase): boolean {
  if (subject?.name.kind !== 'cards' || !from) return false;
  return subject.name.bottom
    ? !isPile(from, 'column')
    : subject.name.count === 1 && isPile(from, 'column', 'any') && !isPile(to, 'foundation');
}

function stepAt(cursor: Cursor): Step | undefined {
  const start = cursor.at;
  const parts = withRun(partsAt(cursor));
  const { verb, subject, as, last, particle, stated } = parts;
  const name = subject?.name;
  const { sources, targets } = route(parts);
  const [from, to] = [sourceOf(parts, sources[0]), targetOf(parts, targets[0])];
  const card = name && name.kind !== 'pile' && name.kind !== 'cards' ? name : as && !name ? IT : undefined;
  const isBare =
    !subject?.article &&
    numberOf(name) &&
    !from &&
    /\bto$/.test(targets[0]?.word) &&
    (isPile(to) || !targets[0].article);
  const phrase: MovePhrase = said({
    card,
    from,
    to,
    as,
    bare: isBare && !isPile(to, 'discard') ? (true as const) : undefined,
  });

  const isEmpty =
    !card &&
    (!from || (isPile(from, 'any') && !from.number && verb)) &&
    targets.length === 0 &&
    verb !== 'discard';
  const isUnfinished =
    verb === 'fill' ||
    (verb === 'make' && !as) ||
    (verb === 'fetch' && !from && !to && !as && !last && !particle);
  if (isEmpty || isUnfinished) return undefined;
  const contradicts =
    sources.length > 1 ||
    targets.length > 1 ||
    (sources.length > 0 && (!from || (isPile(name) && name.pile !== 'any'))) ||
    (isPile(from) && from.empty && (verb || to)) ||
    (as && card?.kind === 'card' && card.rank !== 'wild' && verb !== 'make' && verb !== 'use') ||
    (verb === 'discard' && isPile(from, 'discard') && targets.length > 0) ||
    (verb === 'discard' && isPile(to, 'build', 'foundation') && !isSuited(card));
  return {
    start,
    end: cursor.at,
    phrase,
    last,
    verb,
    form: parts.gerund
      ? 'gerund'
      : stated && (!verb || verb === 'fetch')
        ? 'statement'
        : verb
          ? 'verb'
          : 'bare',
    pointed: name?.kind === 'cards' || particle !== undefined,
    // "Two in the discard" may be a play or a discard.
    ...(!verb && !stated && targets[0]?.word === 'in' && isPile(to, 'discard') && { doubtful: true }),
    placed: parts.places.length > 0,
    article: subject?.article,
    muddled: Boolean(contradicts) || hidesCard(subject, phrase),
  };
}

/** "The one" is more often a pointer than a card. */
export function namesCard({ phrase, article, verb }: Step): boolean {
  const { card, from, call } = phrase;
  if (unclearPart(phrase)) return true;
  if (call) return verb !== undefined;
  if (card?.kind !== 'card') return !card && verb === 'play' && isPile(from) && from.pile !== 'any';
  return (
    (card.rank ?? card.end ?? (verb && card.suit)) !== undefined &&
    !(card.rank && card.end && !verb) &&
    !(bareNumber(card) === 1 && article === 'the' && verb !== 'play' && verb !== 'discard')
  );
}

/** Every stretch of a text that could be a move. Whether it is meant as one is not yet known. */
export function stepsIn(text: Text): Step[] {
  const cursor = new Cursor(text);
  return cursor.all(() => stepAt(cursor));
}

/** A step with no places. */
export function stepOf(known: Pick<Step, 'phrase' | 'verb' | 'article'>, start: number, end: number): Step {
  return {
    ...known,
    start,
    end,
    form: known.verb ? 'verb' : 'bare',
    pointed: false,
    placed: false,
    muddled: false,
  };
}

/** Each card and pile that is named, whatever step it stands in. "Sevens" may be the card that "one of them" means. */
export function namesIn(text: Text): Step[] {
  const cursor = new Cursor(text);
  return cursor.all((): Step | undefined => {
    const start = cursor.at;
    const { name, article } = mention(cursor, true) ?? {};
    const phrase = name?.kind === 'card' ? { card: name } : isPile(name) && { from: name };
    return phrase ? { ...stepOf({ phrase, article }, start, cursor.at), loose: true } : undefined;
  });
}
