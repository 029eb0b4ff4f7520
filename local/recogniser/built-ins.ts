/** What Amazon's built-in intents hear with no samples of a skill's own. Amazon publishes only some of it. */
export const BUILT_IN_PHRASES: ReadonlyMap<string, readonly string[]> = new Map([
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
