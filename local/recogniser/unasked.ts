import { asksAboutValue, type Grammar, type IntentGrammar } from './grammar.ts';
import type { Match } from './search.ts';
import { listedSpans } from './spans.ts';
import { isInquiring, type Word } from './words.ts';

/** A match this near is a sample but for its padding. */
const NEARLY_EXACT = 0.1;

/**
 * Whether a line that asks nothing was taken for a question, whose answer would mislead. Such a question
 * still takes part in the search, since an order that loses to it is in too much doubt to be believed.
 */
export function isUnasked({ intent, words, cost }: Match, grammar: Grammar): boolean {
  if (cost < NEARLY_EXACT || !asksAboutValue(intent) || words.some(isInquiring)) return false;
  return intent.onlyWonders() || soundsLikeCommand(words, intent, grammar);
}

/** It has one thing follow another, or opens with a command's verb that starts no value of the question's. */
function soundsLikeCommand(words: readonly Word[], { intent }: IntentGrammar, grammar: Grammar): boolean {
  if (words.some(({ text, padding }) => text === 'then' && !padding)) return true;
  const first = words.findIndex(({ padding }) => !padding);
  if (!grammar.commandVerbs().has(words[first]?.text)) return false;
  const spans = (intent.slots ?? []).flatMap(({ type }) => {
    const lexicon = grammar.lexicons.get(type);
    return lexicon ? listedSpans(words, lexicon) : [];
  });
  return spans.every(({ start }) => start !== first);
}
