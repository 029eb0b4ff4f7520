// Reads a sentence as a command. The steps are tried in the order of `read`, and the first to find one decides.

import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import { IT } from '../play/names.ts';
import { anyGame, choiceIn, choiceRules } from './choices.ts';
import { aboutFriends, withSeatNames } from './friends.ts';
import { lessons } from './lessons.ts';
import { ASIDE, DOUBTS, TAG } from './mood.ts';
import { type Moves, movesIn } from './moves.ts';
import { commandFor, isAll, leavesOut, meant, namesCard, type Order, ordersIn, unsure } from './orders.ts';
import { has, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import { QUESTIONS } from './questions.ts';
import { repaired } from './repairs.ts';
import { requests } from './requests.ts';
import { SETTINGS } from './settings.ts';
import { type Guess, guess } from './topics.ts';
import {
  type Ear,
  firstMeaning,
  meaningOf,
  type Rule,
  type Situation,
  type Vocabulary,
} from './vocabulary.ts';
import { plainText } from './words.ts';

export type Reader = (sentence: string, situation?: Situation) => Command;

/** In characters. Alexa stops listening long before this. */
export const LONGEST_SENTENCE = 1000;

const REMARK: Command = { kind: 'remark', ofCards: true };
const WRAPPING = `^(${ASIDE}|no {go|next|previous|cancel}) [${ASIDE}] [${ASIDE}] {_}|<_> (${TAG}|then|now) $`;
const ANSWERING = `^[${ASIDE}] (it is|that (is|would be)|make it {!a|an}|i (mean|want|choose|will (take|have))
  |say) {_}|<_> (will do|is (fine|good)) $`;
const CORRECTING = `^* * (^[${ASIDE}] [${ASIDE}] no {!i have|good|use|luck|choice|sense|point|idea|problem
  |worries|harm|moves|plays|joy|go|cards|other|more|need|rush|time|way|help}
  |<!where|what> i (meant|said|mean {!play|put|move|the one (in|from|that)}|was meaning|<!card i|one i> wanted
  |asked for) {_}|wrong (one|card|pile|build|column)|second thought~|should have (gone|been)
  |not (that|this) [one|pile|card] {the|my|on|build|column|i}|^not the _ {play|use|the}) [wait|sorry
  |no] [i (meant|said|mean|wanted)] [not that [one|pile|card]] [to say|to|it {on|to|onto}]`;
const DECLINING = `^[no|wait] (do not|let us not|leave|keep|not (the|my)|hold off
  |i (do not want|will not|would rather not))`;

const EXCLAIMING = `^(yay|hooray|hurray|woo~|wow|nice|great|lovely|cool|awesome|brilliant|phew|ugh|darn|damn
  |rats|too bad|good game|well played|that was|what a|i (won|lost))`;

/** "Draw three is harder". */
const VERDICT_ON = '^{!that|it|this|there|here|the|my} _ [_] is';
const OPENINGS = ['harmless', 'think', 'help', 'thanks', 'repeat'];
const LATE_QUESTION = '<_> (what|which|where|how) [_] [_] (is|are|am|do|does|can|have) {_}';

/** The least chance at which a guess is acted on: for an answer, for a change, for a move that the grammar doubts, and for a short sentence that lacks the words that its topic needs. */
const SURE = { answer: 0.3, change: 0.6, move: 0.9, short: 0.9 } as const;
/** Below this chance, an order that has talk around it is more likely a part of that talk. */
const UNLIKELY = 0.05;
const MOVING = [
  'move',
  'draw',
  'draw-until',
  'recycle',
  'all-up',
  'finish',
  'keep-going',
  'do-it',
  'undo',
  'redo',
];

/** A sentence that is one plain move and nothing else needs none of the rules, and so a cold start parses none. */
function plainMove(moves: readonly Moves[], text: Text): Command | undefined {
  if (moves.length === 0) return undefined;
  const [{ start, end, steps, mood, command }] = moves;
  const isPlain = ({ phrase: { card, from }, verb, muddled }: Moves['steps'][number]): boolean =>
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

/** The command of the likeliest topic that the sentence has the words for. */
function guessedCommand(
  text: Text,
  topics: Guess,
  rules: readonly Rule[],
  found: readonly Order[],
): Command | undefined {
  const isDenied = found.some(({ mood, steps }) => !steps && mood !== 'order' && mood !== 'remark');
  const ruleFor = (topic: string): Rule | undefined => rules.find((each) => each.topic === topic);
  for (const { topic } of topics.filter((each) => each.chance >= SURE.answer)) {
    const rule = ruleFor(topic);
    // Topics that need the same words are near enough to share their chance: "easier" and "easy opponents".
    const chance = topics.reduce(
      (sum, each) =>
        sum + (each.chance > UNLIKELY && ruleFor(each.topic)?.say === rule?.say ? each.chance : 0),
      0,
    );
    const isSure =
      !rule?.say ||
      (MOVING.includes(topic)
        ? has(text, rule.say) && chance >= SURE.move && !isDenied && !has(text, `${DOUBTS}|${VERDICT_ON}`)
        : chance >= SURE.change && (has(text, rule.say) || (chance > SURE.short && has(text, '^_ * $'))));
    const command = rule && isSure && meaningOf(rule, text);
    if (command) return command;
  }
  return undefined;
}

/** What is left when a sentence neither orders nor asks. */
function fits(text: Text, { rules }: Ear): Command {
  const rule = rules.find(({ topic }) => topic === 'ask fits');
  return (rule && meaningOf(rule, text)) ?? NOT_UNDERSTOOD;
}

function leftOver(text: Text, ear: Ear, found: readonly Order[], [{ topic }]: Guess): Command {
  if (has(text, DECLINING)) return { kind: has(text, '^(no|wait|not)|do that') ? 'mistake' : 'decline' };
  const doubtful = found.findLast(({ mood, steps, whole, form }) => {
    const isLikely = mood === 'unsure' || mood === 'order' || (mood === 'remark' && topic === 'move');
    return steps && isLikely && (whole || form === 'verb' || steps[0].doubtful);
  });
  if (doubtful) return unsure(doubtful);
  if (found.some(({ mood, steps }) => steps && (mood === 'leave' || mood === 'advice')))
    return fits(text, ear);
  if (found.some(({ mood }) => mood === 'declined')) return { kind: 'decline' };
  if (found.some(({ mood, steps }) => mood === 'remark' && steps?.[0].phrase.card !== IT))
    return topic === 'harmless' ? REMARK : NOT_UNDERSTOOD;
  return has(text, EXCLAIMING) ? { kind: 'remark' } : NOT_UNDERSTOOD;
}

/** The orders that the grammar finds, or one that it left in doubt and a strong guess settles. */
function ordersMeant(
  found: readonly Order[],
  words: readonly string[],
  [{ topic, chance }]: Guess,
  isAnswer: boolean,
): Order[] {
  const orders = meant(found, words, isAnswer);
  if (orders.length > 0 || topic !== 'move' || chance < SURE.move || has(textOf(words), DOUBTS))
    return orders;
  const likely = found.filter(
    ({ mood, steps, whole, form, start }) =>
      (mood === 'unsure' ||
        (mood === 'remark' &&
          !has(textOf(words.slice(0, start).slice(-2)), '(<!as> to|<!i> (will|would)|his|her|their) $'))) &&
      steps &&
      !steps[0].doubtful &&
      (whole || form === 'verb'),
  );
  return found.some(({ mood }) => mood === 'advice') ? [] : likely.slice(-1);
}

/** Whether the guess takes the orders for a part of the talk around them. What changes the table needs its support. */
function isTalk(orders: readonly Order[], words: readonly string[], topics: Guess): boolean {
  const kinds: string[] = orders.map(({ steps, command: { kind } }) =>
    steps ? 'move' : kind === 'open-game' ? 'new-game' : kind,
  );
  const chanceOf = (names: readonly string[]): number =>
    topics.reduce((sum, { topic, chance }) => sum + (names.includes(topic) ? chance : 0), 0);
  const [{ steps, form }] = orders;
  const isRemark = chanceOf(['harmless']) > SURE.move;
  if (isAll(orders, words) && (!steps || steps.some(({ phrase: { card } }) => card?.kind === 'card')))
    return form === 'bare' && words.length > 2 && isRemark;
  if (chanceOf(kinds) < UNLIKELY && topics[0].chance > SURE.change) return true;
  // Without a card in it, an order could as well be about the washing.
  return steps?.some(namesCard)
    ? isRemark
    : kinds.some((kind) => MOVING.includes(kind)) && chanceOf([...kinds, 'mistake']) < SURE.change;
}

/** "Hold on, what do the builds need?" is about its question, though its opening has a meaning of its own. */
function guessFor(text: Text, moves: readonly Moves[], ear: Ear): Guess {
  const topics = guess(text, moves, ear);
  const [asked] = OPENINGS.includes(topics[0].topic) ? stretches(text, LATE_QUESTION) : [];
  if (!asked) return topics;
  const question = textOf(wordsOf(text).slice(asked.start));
  const own = guess(question, ear.movesIn(question), ear);
  return own[0].topic.startsWith('ask') && own[0].chance > SURE.change ? own : topics;
}

function read(text: Text, ear: Ear, isAnswer: boolean): Command {
  const { rules, movesIn } = ear;
  const answer = isAnswer ? replace(text, ANSWERING, '') : text;
  const moves = movesIn(answer);
  const early =
    plainMove(moves, answer) ??
    firstMeaning(rules, 'alone', text) ??
    firstMeaning(rules, 'alone', replace(text, WRAPPING, '')) ??
    firstMeaning(rules, 'cue', text);
  if (early) return early;

  const corrected = answer === text ? correction(text, ear) : undefined;
  const words = corrected ?? wordsOf(answer);
  const found = ordersIn(textOf(words), rules, corrected ? movesIn(textOf(words)) : moves);
  const topics = guessFor(answer, moves, ear);
  const orders = ordersMeant(found, words, topics, isAnswer);
  if (
    orders.length === 0 &&
    topics[0].topic === 'ask pile' &&
    found.some(({ mood, whole }) => mood === 'leave' && whole)
  )
    return fits(text, ear);
  if (orders.length === 0 || (!isAnswer && isTalk(orders, words, topics)))
    return guessedCommand(text, topics, rules, found) ?? leftOver(text, ear, found, topics);

  const command = leavesOut(orders, found, words) ? unsure(orders[0]) : commandFor(orders, words);
  const isCorrection =
    orders[0].steps &&
    !orders[0].steps[0].phrase.call &&
    (corrected || (has(text, 'instead') && !has(text, '<_ _> so') && !orders[0].steps[0].phrase.as));
  if (isCorrection && !['select', 'unsure', 'not-understood'].includes(command.kind))
    return { kind: 'mistake', meant: command };
  // A suit or a colour alone can only answer a question.
  return command.kind === 'name' &&
    command.name.kind === 'card' &&
    !command.name.rank &&
    !isAnswer &&
    !ear.hands
    ? REMARK
    : command;
}

/** The words of these games as they are used in one situation. */
export function earFor(games: readonly Vocabulary[], { game, browsing, choosing, asking }: Situation): Ear {
  const current = games.find((each) => each.game === game);
  const hands = current?.hands?.();
  // Another game's words are still read, so that play can say why they do nothing here.
  const isFirst = (each: Vocabulary): boolean => !browsing && (game ?? each.game) === each.game;
  const others = games.filter((each) => !isFirst(each) && (!hands || choosing));
  const isFree = choosing || (!hands && asking !== 'part');
  return {
    spellings: [
      ...(hands?.spellings ?? []),
      ...games.flatMap(({ spellings, whereFree }) => [
        ...spellings,
        ...((isFree && whereFree?.(choosing ?? false)) || []),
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
  };
}

/** Reads what a player said, in the words of these games. */
export function createReader(games: readonly Vocabulary[]): Reader {
  const ears = new Map<string, Ear>();
  return (sentence, { company, ...situation } = {}) => {
    // The end of a longer sentence could take back all the rest.
    if (sentence.length > 2 * LONGEST_SENTENCE || [...sentence].length > LONGEST_SENTENCE)
      return NOT_UNDERSTOOD;
    const key = JSON.stringify(situation);
    const ear = ears.get(key) ?? earFor(games, situation);
    ears.set(key, ear);
    const text = repaired(plainText(withSeatNames(sentence, company), ear.spellings));
    const social = aboutFriends(sentence, text, company, (said) => choiceIn(said, games));
    if (social) return social;
    return situation.asking === 'yes-no' && has(text, '^[that is] enough $')
      ? { kind: 'no' }
      : read(text, ear, situation.asking === 'part');
  };
}
