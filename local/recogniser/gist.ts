import { leftOverCost } from './costs.ts';
import { LIGHT_WORDS, NEGATIONS, PAST } from './english.ts';
import type { Grammar, IntentGrammar } from './grammar.ts';
import type { Word } from './words.ts';

/** One word that no other intent has, and a little more. */
const LEAST_EVIDENCE = 1.1;
const LEAST_LEAD = 0.3;
/** One word at least must be this rare: common verbs alone say nothing. */
const TELLING = 0.7;

/**
 * For a line that is near no one sample: the intent without slots whose samples, taken together, account
 * for its words clearly better than any other's. Never for a negation or a remark on the past, which
 * may use an intent's words without asking for it.
 */
export function gistOf(words: readonly Word[], grammar: Grammar): IntentGrammar | null {
  if (words.some((word) => NEGATIONS.has(word.text) || PAST.has(word.text))) return null;
  const [best, second] = grammar.intents
    .filter(({ intent }) => !intent.slots?.length)
    .map((intent) => ({ intent, evidence: evidenceFor(intent, words, grammar) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence);
  if (!best || best.evidence < LEAST_EVIDENCE) return null;
  return best.evidence - (second?.evidence ?? 0) >= LEAST_LEAD ? best.intent : null;
}

function evidenceFor(intent: IntentGrammar, words: readonly Word[], grammar: Grammar): number {
  let evidence = 0;
  let rarest = 0;
  for (const word of words.filter(({ padding, text }) => !padding && !LIGHT_WORDS.has(text))) {
    const cost = leftOverCost(word, intent, grammar);
    const rarity =
      Number.isFinite(cost) && intent.stems.has(word.stem) ? grammar.rarity.get(word.stem) : undefined;
    evidence += rarity ?? -cost;
    rarest = Math.max(rarest, rarity ?? 0);
  }
  return rarest >= TELLING ? evidence : 0;
}
