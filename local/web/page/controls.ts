import { SCREENS, type ScreenName } from '../protocol.ts';
import { CAN_LISTEN, CAN_SPEAK } from './voice.ts';

function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const PAGE = {
  stage: byId('stage'),
  stall: byId('stall'),
  reopen: byId('reopen'),
  transcript: byId('transcript'),
  form: byId<HTMLFormElement>('form'),
  line: byId<HTMLInputElement>('line'),
  microphone: byId<HTMLButtonElement>('microphone'),
  aloud: byId<HTMLInputElement>('aloud'),
  screen: byId<HTMLSelectElement>('screen'),
} as const;

/** Older lines are dropped, so that a long sitting does not slow the page. */
const LONGEST_TRANSCRIPT = 200;

/** Puts back the settings of the last visit, and takes away the controls that this browser cannot serve. */
export function prepareControls(): void {
  const kept = recall('screen');
  PAGE.screen.value = kept && Object.hasOwn(SCREENS, kept) ? kept : '';
  PAGE.screen.addEventListener('change', () => keep('screen', PAGE.screen.value));
  PAGE.aloud.checked = recall('aloud') !== 'false';
  PAGE.aloud.addEventListener('change', () => keep('aloud', String(PAGE.aloud.checked)));

  byId('aloud-setting').hidden = !CAN_SPEAK;
  PAGE.microphone.hidden = !CAN_LISTEN;
  if (!CAN_LISTEN)
    byId('audio').textContent = 'This browser has no speech recognition, so type what you would say.';
}

/** Null when the table is to fill the window. */
export function chosenScreen(): ScreenName | null {
  return (PAGE.screen.value as ScreenName | '') || null;
}

export function addToTranscript(speaker: 'player' | 'skill' | 'trouble', words: string): void {
  const { transcript } = PAGE;
  transcript.append(Object.assign(document.createElement('p'), { className: speaker, textContent: words }));
  if (transcript.childElementCount > LONGEST_TRANSCRIPT) transcript.firstElementChild?.remove();
  transcript.scrollTop = transcript.scrollHeight;
}

// A browser may be set to refuse storage. The settings then last for this visit.

function recall(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

function keep(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {}
}
