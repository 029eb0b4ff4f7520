import type { Fact, Reply } from '../play/reply.ts';
import type { Settings } from '../play/settings.ts';
import { factLines } from './facts.ts';
import { waitingWords } from './friends.ts';
import { isBare, promptLines, repromptLines } from './prompts.ts';
import { type Line, markUp, plainWords, wrap } from './ssml.ts';
import { type Style, styleFor } from './wording.ts';

export interface Voice {
  readonly settings: Settings;
  readonly locale: string | undefined;
  /** The microphone will stay shut, as after a touch, so a bare "Next?" is left off. */
  readonly quiet?: boolean;
}

export interface Spoken {
  readonly ssml: string;
  /** Null when the session ends. */
  readonly reprompt: string | null;
  /** The plain words, for a caption. */
  readonly text: string;
  /** What "repeat" would say, to be handed back as `previous`. It has no prompt, since that may have changed. */
  readonly body: string;
}

/** Speech and reprompt may each last 90 seconds; the rest is left for the words at the slowest rate. */
const THINKING_SECONDS = { speech: 60, reprompt: 30 } as const;

/** Between two checks for a friend's move. */
const WAITING_SECONDS = 30;

export function speak(reply: Reply, { settings, locale, quiet }: Voice, previous?: string): Spoken {
  const { facts, prompt, sight, manner } = reply;
  const style = styleFor(settings, locale, reply.names);
  const mark = (lines: readonly Line[]): string => markUp(lines, settings.sounds);
  const wait = (waitSeconds: number): Line[] =>
    manner === 'patient' || manner === 'waiting'
      ? [{ waitSeconds: Math.min(waitSeconds, manner === 'waiting' ? WAITING_SECONDS : waitSeconds) }]
      : [];

  const waited = quiet &&
    prompt?.kind === 'friends' &&
    prompt.about === 'wait' &&
    !prompt.again && [waitingWords(prompt)];
  const asked =
    waited ||
    (prompt && !(quiet && isBare(prompt)) ? promptLines(prompt, sight, style, manner === 'explained') : []);
  const styleOf = (fact: Fact): Style =>
    fact.kind === 'told' && fact.names
      ? { ...style, names: fact.names, ...(fact.brief && { brief: true, full: false }) }
      : style;
  const isRepeat =
    manner === 'again' && previous !== undefined && (previous !== '' || (prompt && !isBare(prompt)));
  const told = isRepeat ? previous : mark(facts.flatMap((fact) => factLines(fact, settings, styleOf(fact))));
  const ssml = wrap(
    [told, mark([...wait(THINKING_SECONDS.speech), ...asked])].filter(Boolean).join(' '),
    settings.rate,
  );
  const reprompt =
    prompt &&
    wrap(mark([...wait(THINKING_SECONDS.reprompt), ...repromptLines(prompt, sight, style)]), settings.rate);

  // After a pause, a mishearing or a change of pace, "repeat" still means the news before it.
  const isAside =
    manner === 'patient' || manner === 'waiting' || (facts.length > 0 && facts.every(isPassing));
  return { ssml, reprompt, text: plainWords(ssml), body: isAside && previous ? previous : told };
}

function isPassing(fact: Reply['facts'][number]): boolean {
  if (fact.kind === 'settings') return fact.names.length === 1 && fact.names[0] === 'rate';
  return (
    fact.kind === 'notice' && ['not-understood', 'thanked', 'nothing-meant', 'noted'].includes(fact.notice)
  );
}
