import { sentence } from './words.ts';

/** From the Alexa sound library. */
const SOUNDS = {
  drum: 'musical/amzn_sfx_drum_comedy_02',
  refusal: 'ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01',
  success: 'ui/gameshow/amzn_ui_sfx_gameshow_positive_response_01',
  deal: 'cloth_leather_paper/paper/paper_05',
} as const;

export type Sound = keyof typeof SOUNDS;

/** A clause to speak as a sentence, a sound, or a silence. */
export type Line = string | { readonly sound: Sound } | { readonly silentSeconds: number };

/** Alexa refuses a reply with more than five sounds, or with a longer break. */
const MOST_SOUNDS = 5;
const LONGEST_BREAK_SECONDS = 10;
const USUAL_RATE = 100;

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The lines as SSML, without the outer tags. */
export function markUp(lines: readonly Line[], sounds: boolean): string {
  let soundsLeft = sounds ? MOST_SOUNDS : 0;
  const parts = lines.map((line) => {
    if (typeof line === 'string') return line && escaped(sentence(line));
    if ('silentSeconds' in line) {
      return `<break time="${LONGEST_BREAK_SECONDS}s"/>`.repeat(
        Math.floor(line.silentSeconds / LONGEST_BREAK_SECONDS),
      );
    }
    return soundsLeft-- > 0 ? `<audio src="soundbank://soundlibrary/${SOUNDS[line.sound]}"/>` : '';
  });
  return parts.filter(Boolean).join(' ');
}

export function wrap(body: string, rate: number = USUAL_RATE): string {
  if (rate === USUAL_RATE) return `<speak>${body}</speak>`;
  // Only the words are paced: a slow voice must not stretch a silence past Alexa's limits.
  const paced = body.replace(/(^|\/>)([^<]*[^<\s][^<]*)/g, `$1<prosody rate="${rate}%">$2</prosody>`);
  return `<speak>${paced}</speak>`;
}

export function plainWords(ssml: string): string {
  const text = ssml
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}
