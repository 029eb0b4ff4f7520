// The intents of the interaction model. A new game adds sentences to their slots, and never an intent.

export const INVOCATION_NAME = 'spoken solitaire';

/** The skill's own intents, and the one slot of each, which takes the whole sentence. */
export const SLOTS = {
  MakeMoveIntent: 'move',
  AskQuestionIntent: 'question',
  ChooseGameIntent: 'choosing',
  ChangeSettingIntent: 'setting',
  GetHelpIntent: 'learning',
  TableTalkIntent: 'talk',
} as const;

interface BuiltIn {
  readonly means: 'yes' | 'no' | 'cancel' | 'stop' | 'help' | 'repeat';
  /** What Alexa is known to take for it. Amazon publishes only some of that. */
  readonly phrases: readonly string[];
}

/**
 * A built-in intent carries no words, and Alexa may take a longer sentence for one. So none of these changes
 * the table, but for a yes to the question just asked. "Next" and "start over" come through the slots.
 */
export const BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  'AMAZON.YesIntent': { means: 'yes', phrases: ['yes', 'yes please', 'sure'] },
  'AMAZON.NoIntent': { means: 'no', phrases: ['no', 'no thanks'] },
  'AMAZON.RepeatIntent': { means: 'repeat', phrases: ['repeat', 'repeat that', 'say that again'] },
  'AMAZON.HelpIntent': { means: 'help', phrases: ['help', 'help me', 'can you help me'] },
  'AMAZON.CancelIntent': { means: 'cancel', phrases: ['cancel', 'forget it'] },
  'AMAZON.StopIntent': { means: 'stop', phrases: ['stop', 'off', 'shut up', 'exit', 'quit'] },
  'AMAZON.NavigateHomeIntent': { means: 'stop', phrases: ['go home', 'go to the home screen'] },
};

export const LOCALES = ['en-US', 'en-GB', 'en-AU', 'en-CA', 'en-IN'] as const;
export type Locale = (typeof LOCALES)[number];
