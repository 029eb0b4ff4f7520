import { GAME_LIST } from '../games/index.ts';
import { sentence } from './words.ts';

/** From the Alexa sound library. A name that Alexa lacks voids the reply, so each is one that other skills play. */
const SOUNDS = {
  drum: 'musical/amzn_sfx_drum_comedy_02',
  refusal: 'ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01',
  success: 'ui/gameshow/amzn_ui_sfx_gameshow_positive_response_01',
  deal: 'cloth_leather_paper/paper/paper_01',
  waiting: 'ui/gameshow/amzn_ui_sfx_gameshow_waiting_loop_30s_01',
} as const;

export type Sound = keyof typeof SOUNDS;

/** A clause to speak as a sentence, a sound, or time to think. */
export type Line = string | { readonly sound: Sound } | { readonly waitSeconds: number };

/** Alexa refuses a reply with more than five sounds, or with a longer break. */
const MOST_SOUNDS = 5;
const LONGEST_BREAK_SECONDS = 10;
const WAITING_SOUND_SECONDS = 30;
const USUAL_RATE = 100;

/** Alexa may cut breaks in a row to ten seconds in all, so this stands between them. */
const MUTED_WORD = '<prosody volume="silent">wait</prosody>';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function pronounced(text: string): string {
  return GAME_LIST.flatMap(({ sounds }) => Object.entries(sounds ?? {})).reduce(
    (sofar, [word, sound]) =>
      sofar.replace(
        new RegExp(`\\b${word}\\b`, 'gi'),
        (said) => `<phoneme alphabet="ipa" ph="${sound}">${said}</phoneme>`,
      ),
    text,
  );
}

/** The lines as SSML, without the outer tags. */
export function markUp(lines: readonly Line[], sounds: boolean): string {
  let soundsLeft = sounds ? MOST_SOUNDS : 0;
  const play = (sound: Sound): string =>
    soundsLeft-- > 0 ? `<audio src="soundbank://soundlibrary/${SOUNDS[sound]}"/>` : '';
  const parts = lines.map((line) => {
    if (typeof line === 'string') return line && pronounced(escaped(sentence(line)));
    if ('sound' in line) return play(line.sound);
    const fill = (seconds: number, piece: () => string): string[] =>
      Array.from({ length: Math.floor(line.waitSeconds / seconds) }, piece);
    return sounds
      ? fill(WAITING_SOUND_SECONDS, () => play('waiting')).join('')
      : fill(LONGEST_BREAK_SECONDS, () => `<break time="${LONGEST_BREAK_SECONDS}s"/>`).join(MUTED_WORD);
  });
  return parts.filter(Boolean).join(' ');
}

export function wrap(body: string, rate: number = USUAL_RATE): string {
  if (rate === USUAL_RATE) return `<speak>${body}</speak>`;
  // Only the words are paced: a slow voice must not stretch a silence past Alexa's limits.
  const paced = body.replace(/(^|\/>)((?:[^<]|<\/?phoneme)+)/g, (whole, before: string, words: string) =>
    words.trim() ? `${before}<prosody rate="${rate}%">${words}</prosody>` : whole,
  );
  return `<speak>${paced}</speak>`;
}

export function soundsIn(ssml: string): Sound[] {
  return (Object.keys(SOUNDS) as Sound[]).filter((sound) => ssml.includes(SOUNDS[sound]));
}

export function plainWords(ssml: string): string {
  const text = ssml
    .replaceAll(MUTED_WORD, '')
    .replace(/<\/?phoneme[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}
