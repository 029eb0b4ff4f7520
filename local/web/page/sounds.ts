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
