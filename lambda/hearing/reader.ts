// Reads a sentence as a command. The steps are tried in the order of `read`, and the first to find one decides.

import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import { isPile } from '../play/names.ts';
import { anyGame, choiceIn, choiceRules } from './choices.ts';
import { decided } from './decision.ts';
import { aboutFriends, withSeatNames } from './friends.ts';
import { lessons } from './lessons.ts';
import { type Moves, movesIn } from './moves.ts';
import { movesCards, ordersIn, readingsOf } from './orders.ts';
import { has, replace, type Text, wordsOf } from './patterns.ts';
import { QUESTIONS } from './questions.ts';
import { type Reading, weighed } from './readings.ts';
import { repaired } from './repairs.ts';
import { requests } from './requests.ts';
import { SETTINGS, unlessAsked } from './settings.ts';
import { namesCard, type Step } from './steps.ts';
import { variantsOf } from './variants.ts';
import { type Ear, firstMeaning, type Situation, type Vocabulary } from './vocabulary.ts';
import { heard } from './weights.ts';
import { ASIDE, plainText, UNHEARD } from './words.ts';

export type Reader = (sentence: string, situation?: Situation) => Command;

/** In characters. Alexa stops listening long before this. */
export const LONGEST_SENTENCE = 1000;

const WRAPPING = `^(${ASIDE}|no {go|next|previous|cancel}) [${ASIDE}] [${ASIDE}] {_}|<_> (thanks|then|now) $`;
/** The words around an answer. "The one in my hand" points to a place, unless what is left would be a discard. */
const ANSWERING = `^[${ASIDE}] (it is|that (is|would be)|make it {!a|an}|i (mean|want|choose|will (take|have))
  |say|the one of|[let us|i will|i would rather|i want to|i mean] [use [up]|take|play] the one [that is]
  [sitting] (from|in|on|off|out of) {{!discard _} _ [_] [_] $}) {_}|<_> (will do|is (fine|good)) $`;
/** The least chance at which a short question is answered with no look at orders. */
const PLAIN_QUESTION = 0.97;

export function textFor(sentence: string, { spellings, isAnswer }: Ear): Text {
  const text = repaired(plainText(sentence, spellings));
  return (isAnswer && replace(text, ANSWERING, '')) || text;
}

function isBetweenPiles({ phrase: { from, to }, pointed }: Step): boolean {
  return (
    isPile(from, 'column', 'any') &&
    from.number !== undefined &&
    to !== undefined &&
    to.kind !== 'it' &&
    !pointed
  );
}

/** A sentence that is one plain move and nothing else needs no weighing, and so a cold start does none. */
function plainMove(moves: readonly Moves[], text: Text): Command | undefined {
  if (moves.length !== 1) return undefined;
  const [{ steps, command }] = moves;
  const isPlain = (step: Step, at: number): boolean =>
    !step.muddled &&
    !step.doubtful &&
    step.verb !== 'fetch' &&
    step.form !== 'statement' &&
    // With no word between them, a second move may be the first said again.
    !(at > 0 && steps[at - 1].placed && steps[at - 1].end === step.start) &&
    (namesCard(step) || isBetweenPiles(step) || (at > 0 && isPile(step.phrase.from, 'stock')));
  const isAll = steps[0].start === 0 && steps.at(-1)?.end === wordsOf(text).length;
  const isPileName = command.kind === 'name' && isPile(command.name) && !command.name.showing;
  return isAll && (isPileName || steps.every(isPlain)) && !has(text, '^(a|an|any|another|that)|instead')
    ? command
    : undefined;
}

/** The command of a rule's order that is the whole sentence. */
function plainOrder(orders: readonly Reading[], text: Text): Command | undefined {
  const { length } = wordsOf(text);
  return orders
    .find(({ how, parts: [{ start, end }] }) => how === 'near' && end - start === length)
    ?.command();
}

/** The command of a sentence that leaves nothing to weigh. Its moves and orders are looked for only if need be. */
export function plainly(
  text: Text,
  ear: Ear,
  moves: () => readonly Moves[],
  orders: () => readonly Reading[],
): Command | undefined {
  const command =
    firstMeaning(ear.rules, 'alone', text) ??
    plainMove(moves(), text) ??
    firstMeaning(ear.rules, 'alone', replace(text, WRAPPING, '')) ??
    (wordsOf(text).length < 5 ? firstMeaning(ear.rules, 'cue', text) : undefined) ??
    plainOrder(orders(), text);
  // When no game is going on, "deal me another" is no draw.
  return ear.isChoosing && command?.kind === 'draw' && !has(text, 'draw') ? undefined : command;
}

/** A short question needs only the guess at its topic, and so a cold start parses no orders. */
function plainQuestion(text: Text, ear: Ear): Command | undefined {
  if (wordsOf(text).length > 8 || !has(text, '^(what|which|where|how|who|read|tell)')) return undefined;
  const own = firstMeaning(ear.rules, 'alone', text) ?? firstMeaning(ear.rules, 'cue', text);
  if (own) return own;
  const [likeliest] = weighed([], heard(wordsOf(text), ear, 1), text, ear.rules);
  return likeliest?.chance > PLAIN_QUESTION && likeliest.command?.kind === 'ask'
    ? likeliest.command
    : undefined;
}

function kept<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

function read(text: Text, ear: Ear): Command {
  const moves = kept(() => ear.movesIn(text));
  const orders = kept(() => ordersIn(text, ear, moves()));
  const plain = plainQuestion(text, ear) ?? plainly(text, ear, moves, orders);
  if (plain) return plain;
  const readings = weighed(
    readingsOf(text, ear, moves(), orders()),
    heard(wordsOf(text), ear),
    text,
    ear.rules,
  );
  const command = decided(readings, text, moves(), orders(), ear);
  // In "sorry about the noise, play the six" the cue is only talk.
  return (!movesCards(command) && firstMeaning(ear.rules, 'cue', text)) || command;
}

/** The words of these games as they are used in one situation. */
export function earFor(games: readonly Vocabulary[], { game, browsing, choosing, asking }: Situation): Ear {
  const current = games.find((each) => each.game === game);
  const hands = current?.hands?.(Boolean(choosing));
  // Another game's words are still read, so that play can say why they do nothing here.
  const isFirst = (each: Vocabulary): boolean => !browsing && (game ?? each.game) === each.game;
  const others = games.filter((each) => !isFirst(each) && (!hands || choosing));
  const isFree = choosing || (!hands && asking !== 'part');
  return {
    spellings: [
      ...(hands?.spellings ?? []),
      ...games.flatMap(({ spellings, whereFree }) => [
        ...spellings,
        ...((isFree && whereFree?.(choosing ?? !game)) || []),
      ]),
    ],
    rules: [
      ...(hands?.rules ?? []),
      ...games.filter(isFirst).flatMap(({ rules }) => rules),
      ...requests(games),
      ...choiceRules(games, current),
      ...lessons(games),
      ...SETTINGS,
      ...QUESTIONS,
      ...others.flatMap(({ rules }) => rules),
    ],
    movesIn: hands?.movesIn ?? movesIn,
    variants: hands?.variants ?? variantsOf,
    setting: [
      ...(hands ? ['@hands', `@${game}`] : []),
      ...(choosing ? ['@choosing'] : []),
      ...(asking === 'part' ? ['@asked'] : []),
    ],
    isChoosing: Boolean(choosing),
    games: anyGame(games),
    hands: hands !== undefined,
    isAnswer: asking === 'part',
  };
}

/** Reads what a player said, in the words of these games. */
export function createReader(games: readonly Vocabulary[]): Reader {
  const ears = new Map<string, Ear>();
  const earOf = (situation: Situation): Ear => {
    const key = JSON.stringify(situation);
    const ear = ears.get(key) ?? earFor(games, situation);
    ears.set(key, ear);
    return ear;
  };
  return (sentence, { company, ...situation } = {}) => {
    // The end of a longer sentence could take back all the rest.
    if (sentence.length > 2 * LONGEST_SENTENCE || [...sentence].length > LONGEST_SENTENCE)
      return NOT_UNDERSTOOD;
    const ear = earOf(situation);
    const text = textFor(withSeatNames(sentence, company), ear);
    // A room's game is named as at the menu, whatever is on the table.
    const social = aboutFriends(sentence, text, company, () =>
      choiceIn(textFor(sentence, earOf({ choosing: true })), games, situation.game),
    );
    if (social) return social;
    if (situation.asking === 'yes-no' && has(text, '^[that is] enough $')) return { kind: 'no' };
    const command = unlessAsked(read(text, ear), text);
    // A part that Alexa lost may have changed the meaning of the rest.
    return wordsOf(text).includes(UNHEARD) && movesCards(command) ? NOT_UNDERSTOOD : command;
  };
}
