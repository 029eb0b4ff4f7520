import type { Intent, Slot } from 'ask-sdk-model';
import { mainClause } from './clauses.ts';
import { COST, NEVER } from './costs.ts';
import { type Grammar, grammarOf } from './grammar.ts';
import type { Model } from './model.ts';
import { bestMatch, type Match } from './search.ts';
import type { Span } from './spans.ts';
import { isUnasked } from './unasked.ts';
import { heardWordsOf, split, type Word, withoutDoubtfulOpener } from './words.ts';

export type { Model };

/** Nobody says more in one breath, and the search grows quickly with a line's length and its repeats. */
const MOST_WORDS = 26;
const MOST_REPEATS = 4;
const AUTHORITY = 'amzn1.er-authority.echo-sdk.local';

/** Stands in for Alexa's understanding: a line of text to an intent of the model, with its slots resolved. */
export function createRecogniser(model: Model): (heard: string) => Intent {
  const grammar = grammarOf(model.interactionModel.languageModel);
  return (heard) => {
    const match = lineMatch(split(heard.replace(/[{}]/g, ' ')), grammar);
    if (!match || isUnasked(match, grammar))
      return { name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' };
    const { name, slots: declared = [] } = match.intent.intent;
    const slots = declared.map(({ name, type }): [string, Slot] => {
      const span = match.spans.get(name);
      return [name, { name, confirmationStatus: 'NONE', ...(span && filling(match.words, span, type)) }];
    });
    return {
      name,
      confirmationStatus: 'NONE',
      ...(slots.length > 0 && { slots: Object.fromEntries(slots) }),
    };
  };
}

function lineMatch(texts: readonly string[], grammar: Grammar): Match | null {
  const whole = matchOf(texts, grammar);
  if ((whole && whole.cost < COST.unknown) || !isSayable(withoutRepeatedPadding(heardWordsOf(texts))))
    return whole;
  return mainClause(texts, (clause) => matchOf(clause, grammar)) ?? whole;
}

function matchOf(texts: readonly string[], grammar: Grammar): Match | null {
  const [whole, shortened] = [texts, withoutDoubtfulOpener(texts) ?? []].map((line) => {
    const words = withoutRepeatedPadding(heardWordsOf(line));
    return isSayable(words) ? bestMatch(words, grammar) : null;
  });
  return shortened && shortened.cost + COST.doubtfulOpener < (whole?.cost ?? NEVER) ? shortened : whole;
}

function withoutRepeatedPadding(words: readonly Word[]): Word[] {
  return words.filter((word, at) => !word.padding || word.text !== words[at - 1]?.text);
}

function isSayable(words: readonly Word[]): boolean {
  if (words.length === 0 || words.length > MOST_WORDS) return false;
  return words.every(
    (word) => word.padding || words.filter(({ text }) => text === word.text).length <= MOST_REPEATS,
  );
}

function filling(words: readonly Word[], span: Span, type: string): Pick<Slot, 'value' | 'resolutions'> {
  const authority = `${AUTHORITY}.${type}`;
  const values = span.values.map(({ id, name }) => ({ value: { name: name.value, id } }));
  const resolution =
    values.length > 0
      ? { authority, status: { code: 'ER_SUCCESS_MATCH' }, values }
      : { authority, status: { code: 'ER_SUCCESS_NO_MATCH' } };
  return {
    value: words
      .slice(span.start, span.end)
      .map((word) => word.text)
      .join(' '),
    // The SDK's types demand `values`, but Alexa leaves them out when nothing matched.
    resolutions: { resolutionsPerAuthority: [resolution] } as Slot['resolutions'],
  };
}

const WAKE_WORD = /^\W*(?:(?:hey|ok|okay)\W+)?alexa\b\W*/i;
const LAUNCH_VERBS = 'open|launch|start|begin|run|load|resume|play|use|ask|tell|talk to';

/** Takes off the wake word and the skill's name. `opens` is whether the name was said; `rest` may be empty. */
export function stripInvocation(model: Model, heard: string): { opens: boolean; rest: string } {
  const name = model.interactionModel.languageModel.invocationName.replaceAll(' ', '\\s+');
  const line = heard.replace(WAKE_WORD, '').trim();
  const before = new RegExp(
    `^(?:please\\s+)?(?:(?:${LAUNCH_VERBS})\\s+)?${name}\\b\\W*(?:(?:to|and|for|about|please)\\b\\W*)?`,
    'i',
  );
  const after = new RegExp(`\\s(?:in|on|with|from|using)\\s+${name}\\W*$`, 'i');
  const invocation = [before, after].find((pattern) => pattern.test(line));
  return { opens: invocation !== undefined, rest: invocation ? line.replace(invocation, '').trim() : line };
}
