// Reads a sentence as a command. The steps are tried in the order of `read`, and the first to find one decides.

import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import { IT } from '../play/names.ts';
import { anyGame, choiceIn, choiceRules } from './choices.ts';
import { classedWords, partOf } from './classes.ts';
import { aboutFriends, withSeatNames } from './friends.ts';
import { lessons } from './lessons.ts';
import { ASIDE, DOUBTS, TAG } from './mood.ts';
import { type Moves, movesIn } from './moves.ts';
import { movesCards, namesCard, type Order, ordersIn, unsure } from './orders.ts';
import { has, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import { QUESTIONS } from './questions.ts';
import { type Parse, readingsOf, type Weighed, weighed } from './readings.ts';
import { repaired } from './repairs.ts';
import { requests } from './requests.ts';
import { SETTINGS, unlessAsked } from './settings.ts';
import type { Step } from './steps.ts';
import { featuresOf, type Guess, guess, isKnown } from './topics.ts';
import { type Ear, firstMeaning, meaningOf, type Situation, type Vocabulary } from './vocabulary.ts';
import { plainText } from './words.ts';

export type Reader = (sentence: string, situation?: Situation) => Command;

/** In characters. Alexa stops listening long before this. */
export const LONGEST_SENTENCE = 1000;

const REMARK: Command = { kind: 'remark', ofCards: true };
const WRAPPING = `^(${ASIDE}|no {go|next|previous|cancel}) [${ASIDE}] [${ASIDE}] {_}|<_> (${TAG}|then|now) $`;
const ANSWERING = `^[${ASIDE}] (it is|that (is|would be)|make it {!a|an}|i (mean|want|choose|will (take|have))
  |say) {_}|<_> (will do|is (fine|good)) $`;
const CORRECTING = `^* * (^[${ASIDE}] [${ASIDE}] no {!i have|keep|pass|option|big|matter|_ left|good|use|luck|choice|sense|point|idea|problem
  |worries|harm|moves|plays|joy|go|cards|other|more|need|rush|time|way|help}
  |<!where|what> i (meant|said|mean {!play|put|move|the one (in|from|that)}|was meaning|<!card i|one i> wanted
  |asked for) {_}|wrong (one|card|pile|build|column)|second thought~|should have (gone|been)
  |not (that|this) [one|pile|card] {the|my|on|build|column|i}|^not the _ {play|use|the}) [wait|sorry
  |no] [i (meant|said|mean|wanted)] [not that [one|pile|card]] [to say|to|it {on|to|onto}]`;
const DECLINING = `^[no|wait] (do not|let us not|leave|keep|not (the|my)|hold off
  |i (do not want|will not|would rather not))`;

const EXCLAIMING = `^(yay|hooray|hurray|woo~|wow|nice|great|lovely|cool|awesome|brilliant|phew|ugh|darn|damn
  |rats|too bad|good game|well played|that was|what a|i (won|lost))`;

/**
 * The least chance at which a reading moves a card, at which its move is asked about, at which a question is
 * answered, and at which it is answered on the guess alone.
 */
const SURE = { move: 0.8, ask: 0.2, answer: 0.2, question: 0.97 } as const;
const NOT_PLAIN = ['PLAY', 'AND', 'SO', 'NOT', 'OKAY'];

/** A sentence that is one plain move and nothing else needs none of the rules, and so a cold start parses none. */
function plainMove(moves: readonly Moves[], text: Text): Command | undefined {
  if (moves.length === 0) return undefined;
  const [{ start, end, steps, mood, command }] = moves;
  const isPlain = ({ phrase: { card, from }, verb, muddled }: Step): boolean =>
    !muddled &&
    verb !== 'fetch' &&
    (card ? card.kind === 'card' && card.rank !== undefined : verb === 'play' && from !== undefined);
  return start === 0 &&
    end === wordsOf(text).length &&
    steps.every(isPlain) &&
    mood === 'order' &&
    !has(text, '^(a|an|any)|instead')
    ? command
    : undefined;
}

/** "No, the seven" is read without its opening, which would otherwise make a remark of it. */
function correction(text: Text, { movesIn }: Ear): readonly string[] | undefined {
  const words = wordsOf(text);
  const [opening] = stretches(text, CORRECTING);
  const isMove = ({ mood, steps }: Moves): boolean => mood === 'order' && steps[0].phrase.card !== IT;
  return opening && (has(text, '^[_] (no|not)') || !movesIn(textOf(words.slice(0, opening.end))).some(isMove))
    ? words.slice(opening.end)
    : undefined;
}

export function textFor(sentence: string, { spellings, isAnswer }: Ear): Text {
  const text = repaired(plainText(sentence, spellings));
  return (isAnswer && replace(text, ANSWERING, '')) || text;
}

/** The command of a sentence that leaves nothing to weigh. */
export function plainly(text: Text, moves: readonly Moves[], { rules }: Ear): Command | undefined {
  return (
    plainMove(moves, text) ??
    firstMeaning(rules, 'alone', text) ??
    firstMeaning(rules, 'alone', replace(text, WRAPPING, '')) ??
    firstMeaning(rules, 'cue', text)
  );
}

export function parsed(text: Text, moves: readonly Moves[], ear: Ear): Parse {
  const all = wordsOf(text);
  const corrected = correction(text, ear);
  const words = corrected ?? all;
  const classed = classedWords(words, ear.games);
  return {
    text,
    words,
    classed,
    unknown: classed.filter((word) => !isKnown(word)).length,
    found: ordersIn(textOf(words), ear, corrected ? ear.movesIn(textOf(words)) : moves),
    opening: corrected && classedWords(all.slice(0, all.length - words.length), ear.games),
    doubts: has(text, DOUBTS),
    instead: words.includes('instead'),
    isAnswer: ear.isAnswer,
    hands: ear.hands,
  };
}

/** An order that is the whole sentence leaves no word over to weigh. A bare card or two may still be talk. */
function entire({ found, words, opening, text, instead }: Parse): Command | undefined {
  if (found.length !== 1) return undefined;
  const [{ start, end, mood, steps, form, command }] = found;
  const isPlace = ({ phrase }: Step): boolean => !phrase.card && !phrase.from && !phrase.call;
  const isClear =
    !steps ||
    (command.kind === 'name' && 'nth' in command.name) ||
    (!steps.some(({ muddled }) => muddled) &&
      (form === 'verb' ? steps.some(namesCard) : steps.every(isPlace) && has(text, '^(on|onto|to)')));
  return start === 0 && end === words.length && mood === 'order' && isClear && !opening && !instead
    ? command
    : undefined;
}

/** What is left when a sentence neither orders nor asks. */
function leftOver({ text, found }: Parse, [{ topic }]: Guess, { rules }: Ear): Command {
  const doubtful = found.findLast(({ mood, steps, whole, form }) => {
    const isLikely = mood === 'unsure' || mood === 'order' || (mood === 'remark' && topic === 'move');
    return steps && isLikely && (whole || form === 'verb' || steps[0].doubtful);
  });
  if (doubtful) return unsure(doubtful);
  const fits = rules.find((rule) => rule.topic === 'ask fits');
  if (fits && found.some(({ mood, steps }) => steps && (mood === 'leave' || mood === 'advice')))
    return meaningOf(fits, text) ?? NOT_UNDERSTOOD;
  if (found.some(({ mood, open }) => mood === 'declined' && !open)) return { kind: 'decline' };
  if (found.some(({ mood, steps }) => mood === 'remark' && steps?.[0].phrase.card !== IT))
    return topic === 'harmless' ? REMARK : NOT_UNDERSTOOD;
  return has(text, EXCLAIMING) ? { kind: 'remark' } : NOT_UNDERSTOOD;
}

/** With more words than this around it, a card that has no verb and no place is not played unasked. */
const MOST_AROUND = 3;

/** A card that is only named, in the course of a longer sentence. */
function isPassing(order: Order | undefined, { words }: Parse): boolean {
  return order !== undefined && words.length - (order.end - order.start) > MOST_AROUND;
}

/** Acts by how sure the likeliest reading is. */
export function decided(readings: readonly Weighed[], parse: Parse, topics: Guess, ear: Ear): Command {
  const [{ command, chance, denied, order: first }] = readings;
  // A suit or a colour alone can only answer a question, or be a card in a hand.
  const isIdle = command.kind === 'name' && command.name.kind === 'card' && !command.name.rank;
  if (isIdle && !ear.isAnswer && !ear.hands) return REMARK;
  const isSure =
    !movesCards(command) ||
    (ear.isAnswer && command.kind === 'name') ||
    (chance >= SURE.move && !denied && !(command.kind === 'name' && isPassing(first, parse)));
  if (command !== NOT_UNDERSTOOD && isSure) return command;
  const { text, found } = parse;
  // A yes to one part of what was asked would leave the rest undone.
  const isBroken = found.some(
    ({ mood, steps, start, command: own }) =>
      mood === 'order' && (steps ? steps.some(({ muddled }) => muddled) : start === 0 && movesCards(own)),
  );
  if (isBroken) return NOT_UNDERSTOOD;
  const { order } = readings.find((each) => each.order?.steps && each.chance >= SURE.ask) ?? {};
  if (order) return unsure(order);
  if (has(text, DECLINING)) return { kind: has(text, '^(no|wait|not)|do that') ? 'mistake' : 'decline' };
  return (
    readings.find((each) => each.answers && each.chance >= SURE.answer)?.command ??
    leftOver(parse, topics, ear)
  );
}

/** A short question with no verb of play in it needs only the guess, and so a cold start parses no orders. */
function plainQuestion(words: readonly string[], text: Text, ear: Ear): Command | undefined {
  const [first, ...rest] = words.map(partOf);
  const isPlain =
    ['ASK', 'TELL'].includes(first) && rest.length < 8 && !rest.some((part) => NOT_PLAIN.includes(part));
  const [likeliest] = isPlain ? guess(featuresOf(words, [], ear.hands)) : [];
  const isSure = likeliest?.chance > SURE.question && likeliest.topic.startsWith('ask');
  const rule = isSure && ear.rules.find(({ topic }) => topic === likeliest.topic);
  if (!rule) return undefined;
  // Questions about the table that have a rule for the whole sentence are all short.
  const own = words.length < 5 ? plainly(text, [], ear) : firstMeaning(ear.rules, 'cue', text);
  return own ?? meaningOf(rule, text);
}

function read(text: Text, ear: Ear): Command {
  const words = classedWords(wordsOf(text), ear.games);
  const question = plainQuestion(words, text, ear);
  if (question) return question;
  const moves = ear.movesIn(text);
  const plain = plainly(text, moves, ear);
  if (plain) return plain;
  const parse = parsed(text, moves, ear);
  const order = entire(parse);
  if (order) return order;
  const topics = guess(featuresOf(words, moves, ear.hands));
  return decided(weighed(readingsOf(parse, topics, ear.rules)), parse, topics, ear);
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
    return situation.asking === 'yes-no' && has(text, '^[that is] enough $')
      ? { kind: 'no' }
      : unlessAsked(read(text, ear), text);
  };
}
