import { BUILT_INS } from '../../lambda/hearing/intents.ts';
import type { Profile } from '../deploy/ask.ts';
import { missingWords, spelledOut } from './words.ts';

/** Why a phrase would not reach the function whole, or undefined if it would. */
export function lossOf(phrase: string, profile: Profile | undefined): string | undefined {
  if (!profile) return 'Alexa refused to profile it';
  if (!profile.selectedIntent)
    return profile.sessionEnded ? 'Alexa closes the skill' : 'Alexa chose no intent';
  const { name, slots } = profile.selectedIntent;
  if (name.startsWith('AMAZON.')) {
    const samples = BUILT_INS[name]?.phrases ?? [];
    const bare = (text: string): string => spelledOut(text).replaceAll("'", '');
    return samples.map(bare).includes(bare(phrase)) ? undefined : `went to ${name}, which carries no words`;
  }
  const heard = Object.values(slots ?? {})[0]?.value;
  if (!heard) return `went to ${name} with nothing in its slot`;
  const missing = missingWords(phrase, heard);
  return missing.length > 0 ? `went to ${name} as "${heard}", without "${missing.join(' ')}"` : undefined;
}
