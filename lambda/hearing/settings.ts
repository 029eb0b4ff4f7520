import type { Command } from '../play/command.ts';
import { RATES, type Settings } from '../play/settings.ts';
import { LEVEL, levelIn } from './choices.ts';
import { has, type Pattern, type Text } from './patterns.ts';
import { alone, cue, guessed, type Rule } from './vocabulary.ts';
import { ASIDE, PERSON_NAME } from './words.ts';

function set(change: Partial<Settings>): Command {
  return { kind: 'set', change };
}

function adjust(setting: 'rate' | 'detail' | 'level', step: 1 | -1): Command {
  return { kind: 'adjust', setting, step };
}

const OFF = `off|no|not|close|stop|quit|disable|deactivate|mute|kill|silence|lose|enough
  |without {!my|me|asking}|rid|cut|hate|annoying|cancel|remove|drop|ditch|secret|hide|keep * hidden`;
const ON = `on|again|have|enable|unmute|back|want|use|play|with|start|activate|allow|send|put|move|only|give
  |deal`;

/** A setting that is on or off. Its name alone turns it on only if it `namesOn`, and asking about it reads the settings. */
export function toggle(setting: keyof Settings, name: Pattern, namesOn = false): Rule[] {
  const read = (text: Text): Command | undefined => {
    if (has(text, '^(is|are) _ * (on|off)')) return { kind: 'settings', names: [setting] };
    if (has(text, '^[and|so] (what|how|why|which)|help')) return undefined;
    // The word after the setting's name outweighs any before it.
    const isOn = has(text, `(${name}) [back] (on|only) $`) || !has(text, OFF);
    return !isOn || namesOn || has(text, ON) ? set({ [setting]: isOn }) : undefined;
  };
  return [
    cue(read, name),
    ...[true, false].map((isOn) => guessed(`set ${setting}=${isOn}`, set({ [setting]: isOn }))),
  ];
}

/** A level that is asked for by name outranks a wish for more or less. */
function level(step?: 1 | -1): (text: Text) => Command {
  return (text) => {
    const named =
      has(
        text,
        `<!too|so|is|bit|more|less|very> ${LEVEL} {$|game|level|mode|difficulty|setting|on me}|<on|to> ${LEVEL}
          |<!too|is|more|less> ${LEVEL} {opponent~}`,
      ) && levelIn(text);
    const isEasier = has(
      text,
      'easier|gentler|weaker|lower|reduce|down|too (hard|clever|strong|good|difficult)',
    );
    return named ? set({ level: named }) : adjust('level', step ?? (isEasier ? -1 : 1));
  };
}

const HIDDEN = '(face down|hidden) [cards]';

/** The settings that have more values than on and off. */
const SCALES = {
  level: `${LEVEL} {!speed|detail}|difficulty|opponent~|<!detail> level {!of detail}`,
  rate: 'speed|pace|rate|fast|slow',
  detail: 'detail|brief',
} as const;

function asked(text: Text): Command {
  const names = (Object.keys(SCALES) as (keyof typeof SCALES)[]).filter((name) => has(text, SCALES[name]));
  return { kind: 'settings', ...(names.length > 0 && !has(text, 'settings') && { names }) };
}

/** A polite request has a question's form too: "is it possible to talk slower", "how about hard". */
const QUESTION = `^[${ASIDE}] [${ASIDE}] [tell me|remind me|do you know|i wonder|i was wondering] ((is|are|am|was|were|does|did|has
  |should|have (i|you|we)|do (i|we|they|you)) {!it (possible|okay)|there (a|any) (way|chance)|mind|[_] could|able}
  |what {!a|an|about|say|if|i}|which|who|when {is|are|do|does|did}|why {!not|do not}|how {!about}|whether)
  |how (${LEVEL}|fast|slow|good|strong|clever) (is|are)|(tell me|know|wonder|wondering) (if|whether) {!you|i|we}`;

/** A question never changes a setting. It is told how the setting stands, or how to change it. */
export function unlessAsked(command: Command, text: Text): Command {
  if ((command.kind !== 'set' && command.kind !== 'adjust') || !has(text, QUESTION)) return command;
  if (has(text, 'how ((do|can|would) (i|you|we)|to)')) return { kind: 'help', topic: 'settings' };
  const names =
    command.kind === 'set' ? (Object.keys(command.change) as (keyof Settings)[]) : [command.setting];
  return { kind: 'settings', names };
}

export const SETTINGS: readonly Rule[] = [
  alone(adjust('detail', -1), '[a (bit|little)] less detail'),
  alone(adjust('level', 1), 'play your best'),
  alone(adjust('detail', 1), '[a (bit|little)] more detail'),
  cue(
    { kind: 'settings', names: ['level'] },
    `how (${LEVEL}|good|strong|clever) (is|are) [the|my|these] (opponent~|computer~|bots|${PERSON_NAME})
      |^(is|are) [the|my|these] (opponent~|computer~|bots|${PERSON_NAME}|this|it|we|i) [set] [on|to] (${LEVEL}|any good) [level|mode] {$|or}`,
  ),
  alone(level(), `${LEVEL} (level|difficulty)`),
  ...toggle(
    'sounds',
    `sound {!good|like|right}|sounds {!good|like|right|great|fine|okay|sensible|lovely|nice|fun}|effects|beep~|noise~|chimes|dings
      |^(mute|unmute) $`,
  ),
  ...toggle(
    'tips',
    'tips {[back] (on|off) $}|<turn (on|off) [the]|no [more]|stop [the|giving [me]]|enough|without> tips',
  ),
  ...toggle(
    'faceDown',
    `${HIDDEN} {[back] (on|off) $|secret|a secret|hidden}|<(turn|switch) (on|off) [the]|let me (hear|see|know) [the]
      |(stop|not) _ [me] [the]|allow|reveal [the]|hide [the]> ${HIDDEN}|x ray`,
    true,
  ),
  ...toggle(
    'playForced',
    `<!(with|all|of) the> forced (card|cards|play|plays|move|moves)|play (my|the) only (card|choice|option) (auto|by yourself)
      |when i (have only|only have) one (card|choice)`,
    true,
  ),
  ...toggle('expert', 'expert mode', true),
  ...toggle('pickAndPlace', 'pick (and|n) place'),
  cue(set({ detail: 'brief' }), '(off|no|stop|without) [the] prompts|prompts off'),
  guessed('settings', asked),
  ...RATES.map((rate) => guessed(`set rate=${rate}`, set({ rate }))),
  guessed('adjust rate up', adjust('rate', 1)),
  guessed('adjust rate down', adjust('rate', -1)),
  ...(['brief', 'normal', 'full'] as const).map((detail) => guessed(`set detail=${detail}`, set({ detail }))),
  guessed('adjust detail up', adjust('detail', 1)),
  guessed('adjust detail down', adjust('detail', -1)),
  guessed('set level', level()),
  guessed('adjust level up', level(1)),
  guessed('adjust level down', level(-1)),
];
