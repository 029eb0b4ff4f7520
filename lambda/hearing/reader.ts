// Reads a sentence as a command. The steps are tried in the order of `read`, and the first to find one decides.

import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import { IT } from '../play/names.ts';
import { anyGame, choiceRules } from './choices.ts';
import { lessons } from './lessons.ts';
import { ASIDE, DOUBTS, TAG } from './mood.ts';
import { commandOf, type Moves, movesIn } from './moves.ts';
import { commandFor, isAll, meant, type Order, ordersIn, unsure } from './orders.ts';
import { has, type Pattern, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import { fits, QUESTIONS } from './questions.ts';
import { repaired } from './repairs.ts';
import { requests } from './requests.ts';
import { SETTINGS } from './settings.ts';
import { type Guess, guess } from './topics.ts';
import { firstMeaning, meaningOf, type Rule, type Situation, type Vocabulary } from './vocabulary.ts';
import { plainText } from './words.ts';

export type Reader = (sentence: string, situation?: Situation) => Command;

/** In characters. Alexa stops listening long before this. */
export const LONGEST_SENTENCE = 1000;

const REMARK: Command = { kind: 'remark', ofCards: true };
const WRAPPING = `^(${ASIDE}|no {go|next|previous|cancel}) [${ASIDE}] [${ASIDE}] {_}|<_> (${TAG}|then|now) $`;
const ANSWERING = `^[${ASIDE}] (it is|that (is|would be)|make it {!a|an}|i (mean|want|choose|will (take|have))
  |say) {_}|<_> (will do|is (fine|good)) $`;
const CORRECTING = `^* * (^[${ASIDE}] [${ASIDE}] no {!i have|good|use|luck|choice|sense|point|idea|problem
  |worries|harm|moves|other|more|need|rush|time|way|help}|<!where|what> i (meant|said|mean {!play|put|move}
  |was meaning|wanted|asked for) {_}|wrong (one|card|pile|build|column)|second thought~
  |should have (gone|been)|not (that|this) [one|pile|card] {the|my|on|build|column|i}
  |^not the _ {play|use|the}) [wait|sorry|no] [i (meant|said|mean|wanted)] [not that [one|pile|card]] [to say
  |to|it {on|to|onto}]`;
const DECLINING = `^[no|wait] (do not|let us not|leave|keep|not (the|my)|hold off
  |i (do not want|will not|would rather not))`;

const EXCLAIMING = `^(yay|hooray|hurray|woo~|wow|nice|great|lovely|cool|awesome|brilliant|phew|ugh|darn|damn
  |rats|too bad|good game|well played|that was|what a|i (won|lost))`;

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
  const [{ start, end, steps, mood }] = moves;
  const isPlain = ({ phrase: { card, from }, verb, muddled }: Moves['steps'][number]): boolean =>
    !muddled &&
    verb !== 'fetch' &&
    (card ? card.kind === 'card' && card.rank !== undefined : verb === 'play' && from !== undefined);
  return start === 0 &&
    end === wordsOf(text).length &&
    steps.every(isPlain) &&
    mood === 'order' &&
    !has(text, '^(a|an|any)|instead')
    ? commandOf(steps, text)
    : undefined;
}

/** "No, the seven" is read without its opening, which would otherwise make a remark of it. */
function correction(text: Text): readonly string[] | undefined {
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
      ((has(text, rule.say) || (chance > SURE.short && has(text, '^_ * $'))) &&
        (MOVING.includes(topic)
          ? chance >= SURE.move && !isDenied && !has(text, DOUBTS)
          : chance >= SURE.change));
    const command = rule && isSure && meaningOf(rule, text);
    if (command) return command;
  }
  return undefined;
}

/** What is left when a sentence neither orders nor asks. */
function leftOver(text: Text, found: readonly Order[], [{ topic }]: Guess): Command {
  if (has(text, DECLINING)) return { kind: has(text, '^(no|wait|not)|do that') ? 'mistake' : 'decline' };
  const doubtful = found.findLast(({ mood, steps, whole, form }) => {
    const isLikely = mood === 'unsure' || mood === 'order' || (mood === 'remark' && topic === 'move');
    return steps && isLikely && (whole || form === 'verb' || steps[0].doubtful);
  });
  if (doubtful) return unsure(doubtful);
  if (found.some(({ mood, steps }) => steps && (mood === 'leave' || mood === 'advice'))) return fits(text);
  if (found.some(({ mood }) => mood === 'declined')) return { kind: 'decline' };
  if (found.some(({ mood, steps }) => mood === 'remark' && steps?.[0].phrase.card !== IT))
    return topic === 'harmless' ? REMARK : NOT_UNDERSTOOD;
  return has(text, EXCLAIMING) ? { kind: 'remark' } : NOT_UNDERSTOOD;
}

/** The orders that are acted on. The grammar decides, and a strong guess settles what it left in doubt. */
function ordersMeant(
  found: readonly Order[],
  words: readonly string[],
  topics: Guess,
  isAnswer: boolean,
): Order[] {
  const orders = meant(found, words, isAnswer);
  const [{ topic, chance }] = topics;
  if (orders.length > 0) {
    const kinds = orders.map(({ steps, command: { kind } }) =>
      steps ? 'move' : kind === 'open-game' ? 'new-game' : kind,
    );
    const own = topics.filter((each) => kinds.some((kind) => kind === each.topic));
    const isTalk = own.reduce((sum, each) => sum + each.chance, 0) < UNLIKELY && chance > SURE.change;
    const isPlain =
      isAll(orders, words) &&
      (!orders[0].steps || orders[0].steps.some(({ phrase: { card } }) => card?.kind === 'card'));
    return isTalk && !isPlain ? [] : orders;
  }
  if (topic !== 'move' || chance < SURE.move || has(textOf(words), DOUBTS)) return [];
  const likely = found.filter(
    ({ mood, steps, whole, form }) =>
      (mood === 'unsure' || mood === 'remark') && steps && !steps[0].doubtful && (whole || form === 'verb'),
  );
  return found.some(({ mood }) => mood === 'advice') ? [] : likely.slice(-1);
}

function read(text: Text, rules: readonly Rule[], games: Pattern, isAnswer: boolean): Command {
  const answer = isAnswer ? replace(text, ANSWERING, '') : text;
  const moves = movesIn(answer);
  const early =
    plainMove(moves, answer) ??
    firstMeaning(rules, 'alone', text) ??
    firstMeaning(rules, 'alone', replace(text, WRAPPING, '')) ??
    firstMeaning(rules, 'cue', text);
  if (early) return early;

  const corrected = answer === text ? correction(text) : undefined;
  const words = corrected ?? wordsOf(answer);
  const found = ordersIn(textOf(words), rules, corrected ? movesIn(textOf(words)) : moves);
  const topics = guess(answer, moves, games);
  const orders = ordersMeant(found, words, topics, isAnswer);
  if (orders.length === 0) return guessedCommand(text, topics, rules, found) ?? leftOver(text, found, topics);

  const command = commandFor(orders, words);
  const isCorrection =
    orders[0].steps && (corrected || (has(text, 'instead') && !orders[0].steps[0].phrase.as));
  if (isCorrection && !['select', 'unsure', 'not-understood'].includes(command.kind))
    return { kind: 'mistake', meant: command };
  // A suit or a colour alone can only answer a question.
  return command.kind === 'name' && command.name.kind === 'card' && !command.name.rank && !isAnswer
    ? REMARK
    : command;
}

/** Reads what a player said, in the words of these games. */
export function createReader(games: readonly Vocabulary[]): Reader {
  const spellings = games.flatMap((game) => game.spellings);
  const shared = {
    rules: [...requests(games), ...choiceRules(games), ...lessons(games), ...SETTINGS, ...QUESTIONS],
  };
  return (sentence, { game, asking, browsing } = {}) => {
    // Another game's words are still read, so that play can say why they do nothing here.
    const isFirst = (each: Vocabulary): boolean => !browsing && (game ?? each.game) === each.game;
    const rules = [...games.filter(isFirst), shared, ...games.filter((each) => !isFirst(each))].flatMap(
      (each) => each.rules,
    );
    // The end of a longer sentence could take back all the rest.
    if (sentence.length > 2 * LONGEST_SENTENCE || [...sentence].length > LONGEST_SENTENCE)
      return NOT_UNDERSTOOD;
    const text = repaired(plainText(sentence, spellings));
    return asking === 'yes-no' && has(text, '^[that is] enough $')
      ? { kind: 'no' }
      : read(text, rules, anyGame(games), asking === 'part');
  };
}
