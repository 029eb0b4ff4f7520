import type { Answer } from '../protocol.ts';

const Recogniser = window.SpeechRecognition ?? window.webkitSpeechRecognition;

export const CAN_LISTEN = Recogniser !== undefined;
export const CAN_SPEAK = window.speechSynthesis !== undefined;

const TROUBLE: Readonly<Record<string, string>> = {
  'not-allowed': 'This page is not allowed to use the microphone.',
  'audio-capture': 'No microphone was found.',
  network: 'The browser could not reach its speech service.',
};

/** Resolves when the words have been said, or cut off. */
export async function speak(words: string, { rate, locale }: Answer, signal: AbortSignal): Promise<void> {
  if (!CAN_SPEAK || signal.aborted) return;
  // A voice that is not local sends its text away to be spoken.
  const local = speechSynthesis.getVoices().filter(({ localService }) => localService);
  const voice = local.find(({ lang }) => lang === locale) ?? local.find(({ lang }) => lang.startsWith('en'));
  // Chrome falls silent partway through a long utterance, so each sentence is its own.
  const sentences = words.split(/(?<=[.?!])\s+/).map((sentence) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { rate, lang: locale });
    if (voice) utterance.voice = voice;
    return new Promise((resolve) => {
      utterance.onend = resolve;
      utterance.onerror = resolve;
      speechSynthesis.speak(utterance);
    });
  });
  signal.addEventListener('abort', () => speechSynthesis.cancel());
  await Promise.all(sentences);
}

/** One phrase, or null after a silence. Rejects with a sentence for the player when the browser cannot listen. */
export function listen(locale: string, signal: AbortSignal): Promise<string | null> {
  return new Promise((resolve, reject) => {
    if (!Recogniser || signal.aborted) return resolve(null);
    const recogniser = new Recogniser();
    recogniser.lang = locale;
    recogniser.onresult = ({ results }) => resolve(results[0][0].transcript.trim() || null);
    recogniser.onerror = ({ error }) => {
      if (error === 'no-speech' || error === 'aborted') return;
      reject(new Error(`${TROUBLE[error] ?? `The browser could not listen: ${error}.`} You can still type.`));
    };
    recogniser.onend = () => resolve(null);
    signal.addEventListener('abort', () => recogniser.abort());
    recogniser.start();
  });
}

/** Stand-ins for the skill's sounds, which only Alexa has: notes in hertz, and the seconds that each lasts. */
const TUNES: Readonly<Record<string, { readonly notes: readonly number[]; readonly seconds: number }>> = {
  drum: { notes: [196], seconds: 0.09 },
  refusal: { notes: [233, 175], seconds: 0.11 },
  success: { notes: [523, 659, 784, 1047], seconds: 0.13 },
  deal: { notes: [620, 560, 640, 580, 660], seconds: 0.05 },
};
const VOLUME = { start: 0.2, end: 0.005 } as const;

let audio: AudioContext | undefined;

export function playSounds(names: readonly string[]): void {
  // A browser holds back sound until the page has been touched, and would then play it late.
  if (names.length === 0 || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  let time = audio.currentTime;
  for (const { notes, seconds } of names.flatMap((name) => TUNES[name] ?? [])) {
    for (const frequency of notes) {
      const [tone, fade] = [new OscillatorNode(audio, { type: 'triangle', frequency }), new GainNode(audio)];
      fade.gain.setValueAtTime(VOLUME.start, time).exponentialRampToValueAtTime(VOLUME.end, time + seconds);
      tone.connect(fade).connect(audio.destination);
      tone.start(time);
      time += seconds;
      tone.stop(time);
    }
  }
}
