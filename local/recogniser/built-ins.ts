import type { ModelIntent } from './model.ts';

/** What Amazon's built-in intents hear with no samples of a skill's own. Amazon publishes only some of it. */
const BUILT_IN_PHRASES: ReadonlyMap<string, readonly string[]> = new Map([
  ['AMAZON.CancelIntent', ['cancel', 'never mind', 'forget it']],
  ['AMAZON.HelpIntent', ['help', 'help me', 'can you help me']],
  ['AMAZON.NavigateHomeIntent', ['go home', 'go to the home screen']],
  ['AMAZON.NextIntent', ['next', 'skip', 'skip forward']],
  ['AMAZON.NoIntent', ['no', 'no thanks']],
  ['AMAZON.PreviousIntent', ['previous', 'go back', 'skip back', 'back up']],
  ['AMAZON.RepeatIntent', ['repeat', 'repeat that', 'say that again']],
  ['AMAZON.StartOverIntent', ['start over', 'restart', 'start again']],
  ['AMAZON.StopIntent', ['stop', 'off', 'shut up', 'exit', 'quit']],
  ['AMAZON.YesIntent', ['yes', 'yes please', 'sure']],
]);

/** The intents with Amazon's phrases among their samples. As on Alexa, a skill's own sample takes a phrase over. */
export function withBuiltInPhrases(intents: readonly ModelIntent[]): ModelIntent[] {
  const isFree = (phrase: string): boolean => !intents.some(({ samples }) => samples?.includes(phrase));
  return intents.map((intent) => {
    const phrases = BUILT_IN_PHRASES.get(intent.name)?.filter(isFree);
    return phrases ? { ...intent, samples: [...phrases, ...(intent.samples ?? [])] } : intent;
  });
}
