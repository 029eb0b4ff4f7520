import {
  AUXILIARIES,
  BACK_REFERENCES,
  CORRECTING,
  NEGATIONS,
  QUESTION_WORDS,
  REASONS,
  ROLES,
  SPEAKER,
  UPSHOT,
  VERDICT,
} from './english.ts';
import type { Match } from './search.ts';
import { wordsOf } from './words.ts';

type Matcher = (texts: readonly string[]) => Match | null;

/** A clause is believed only if it is this near a sample, since the rest of its line goes unread. */
const DEAREST_CLAUSE = 0.35;

const REASON_WORDS = REASONS.map((phrase) => phrase.split(' '));

/**
 * The clause that carries a line which is near no sample as a whole: what stands before a reason, or after
 * "so" or a verdict, or a question at its end.
 */
export function mainClause(texts: readonly string[], matchOf: Matcher): Match | null {
  const near: Matcher = (clause) => {
    const match = matchOf(clause);
    return match && match.cost <= DEAREST_CLAUSE ? match : null;
  };
  return (
    beforeReason(texts, near) ?? upshot(texts, near) ?? afterVerdict(texts, near) ?? lastQuestion(texts, near)
  );
}

function beforeReason(texts: readonly string[], near: Matcher): Match | null {
  const at = texts.findIndex((_, from) =>
    REASON_WORDS.some((words) => words.every((word, i) => texts[from + i] === word)),
  );
  return at > 0 ? near(texts.slice(0, at)) : null;
}

function upshot(texts: readonly string[], near: Matcher): Match | null {
  const at = texts.lastIndexOf(UPSHOT);
  if (at <= 0) return null;
  const [cause, effect] = [texts.slice(0, at), texts.slice(at + 1)];
  const match = near(effect);
  if (!match || match.intent.manner === 'question') return match;
  const isSupposed = cause.some((text) => QUESTION_WORDS.has(text));
  if (
    isSupposed ||
    (match.intent.manner === 'order' && isCorrecting(cause)) ||
    effect.some((text) => BACK_REFERENCES.has(text))
  )
    return null;
  // Of two commands, the second is not carried out alone.
  const isCommand = !cause.some((text) => NEGATIONS.has(text)) && near(cause)?.intent.manner === 'order';
  return isCommand ? null : match;
}

/** "No, I'm done", but not "no room". */
function isCorrecting(texts: readonly string[]): boolean {
  const isBareNo =
    texts[0] === 'no' && [SPEAKER, AUXILIARIES, NEGATIONS].some((words) => words.has(texts[1]));
  return isBareNo || wordsOf(texts).some(({ text }) => text === CORRECTING);
}

function afterVerdict(texts: readonly string[], near: Matcher): Match | null {
  const verdict = VERDICT.exec(texts.join(' '))?.[0].trim().split(' ');
  if (!verdict || ROLES.has(texts[verdict.length]) || NEGATIONS.has(verdict[verdict.length - 1])) return null;
  const match = texts.length - verdict.length > 1 ? near(texts.slice(verdict.length)) : null;
  return match?.intent.manner === 'order' ? null : match;
}

/** A wrong guess at a question only gives an unwanted answer, so anything may come before one. */
function lastQuestion(texts: readonly string[], near: Matcher): Match | null {
  for (let at = 1; at < texts.length - 1; at++) {
    const match = QUESTION_WORDS.has(texts[at]) ? near(texts.slice(at)) : null;
    if (match?.intent.manner === 'question') return match;
  }
  return null;
}
