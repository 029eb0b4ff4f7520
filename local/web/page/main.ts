import type { Action, Answer, ScreenName } from '../protocol.ts';
import { send } from './client.ts';
import { addToTranscript, PAGE, prepareControls } from './controls.ts';
import { Stage } from './stage.ts';
import { listen, speak } from './voice.ts';

let queue = Promise.resolve();
let waiting = 0;
let latest: Answer | null = null;
/** Stops whatever is being said or listened for. */
let talk = new AbortController();

// A second tap that comes before the next table would only be refused as outdated.
const stage = new Stage(PAGE.stage, (args) => waiting === 0 && act({ kind: 'touch', arguments: args }));

function act(action: Action): void {
  interrupt();
  setWaiting(waiting + 1);
  queue = queue
    .then(() => takeTurn(action))
    .catch(tellTrouble)
    .finally(() => setWaiting(waiting - 1));
}

async function takeTurn(action: Action): Promise<void> {
  const screen = PAGE.screen.value as ScreenName;
  if (action.kind === 'say' && action.line.trim() !== '') addToTranscript('player', action.line);
  const answer = await send(action, screen);
  latest = answer;
  if (answer.speech !== '') addToTranscript('skill', answer.speech);
  converse(answer, answer.speech).catch(tellTrouble);
  if (answer.drawing) await stage.show(answer.drawing, screen);
}

/** As an Echo does: speaks, listens, prompts once after a silence, listens again, and shuts the microphone. */
async function converse(answer: Answer, opening: string): Promise<void> {
  const signal = interrupt();
  const prompts = answer.reprompt === null ? [opening] : [opening, answer.reprompt];
  // A reply that asks nothing shuts the microphone, unless the player has only just opened it.
  const listens = answer.reprompt !== null || opening === '';
  for (const words of prompts) {
    if (words !== '' && PAGE.aloud.checked) await speak(words, answer, signal);
    if (signal.aborted || !isListening()) return;
    const line = listens ? await listen(answer.locale, signal) : null;
    if (signal.aborted) return;
    if (line !== null) return act({ kind: 'say', line });
  }
  setListening(false);
}

function interrupt(): AbortSignal {
  talk.abort();
  talk = new AbortController();
  return talk.signal;
}

function tellTrouble(error: Error): void {
  setListening(false);
  addToTranscript('trouble', error.message);
}

function isListening(): boolean {
  return PAGE.microphone.ariaPressed === 'true';
}

function setListening(on: boolean): void {
  PAGE.microphone.ariaPressed = String(on);
}

function setWaiting(count: number): void {
  waiting = count;
  PAGE.stage.ariaBusy = String(count > 0);
}

prepareControls();
PAGE.form.addEventListener('submit', (event) => {
  event.preventDefault();
  act({ kind: 'say', line: PAGE.line.value });
  PAGE.line.value = '';
});
PAGE.microphone.addEventListener('click', () => {
  interrupt();
  setListening(!isListening());
  if (isListening() && latest) converse(latest, '').catch(tellTrouble);
});
PAGE.aloud.addEventListener('change', () => isListening() || interrupt());
PAGE.screen.addEventListener('change', () => act({ kind: 'launch' }));
act({ kind: 'launch' });
