import type { Action, Answer } from '../protocol.ts';
import { send } from './client.ts';
import { addToTranscript, chosenScreen, PAGE, prepareControls } from './controls.ts';
import { Stage } from './stage.ts';
import { listen, playSounds, speak } from './voice.ts';

/** How long a window must keep its size before the table is laid out for it. */
const RESIZE_MS = 150;

let queue = Promise.resolve();
let waiting = 0;
let isRefreshing = false;
let latest: Answer | null = null;
/** The screen or size that the table on show was laid out for. */
let laidOutFor = '';
let resizing: ReturnType<typeof setTimeout> | undefined;
/** Stops whatever is being said or listened for. */
let talk = new AbortController();

const stage = new Stage(PAGE.stage, (args) =>
  args[1] === 'friends' && args[2] === 'refresh' ? refresh(args) : act({ kind: 'touch', arguments: args }),
);

/** The table's own check for news. It cuts no speech short, and with no news nothing shows that it was made. */
function refresh(args: readonly (string | number)[]): void {
  if (waiting > 0 || isRefreshing || latest?.ended) return;
  isRefreshing = true;
  queue = queue
    .then(async () => {
      const answer = await ask({ kind: 'touch', arguments: args }, false);
      if (answer.drawing) await tell(answer);
    })
    .catch(tellTrouble)
    .finally(() => {
      isRefreshing = false;
    });
}

/** Nothing is queued behind a stalled request: it would be played long after it was meant. */
function act(action: Action): void {
  if (isStalled()) return;
  interrupt();
  const tied = action.kind === 'say' ? { ...action, stamp: stage.stamp } : action;
  inTurn(() => takeTurn(tied));
}

function inTurn(work: () => Promise<void>): void {
  setWaiting(waiting + 1);
  queue = queue
    .then(work)
    .catch(tellTrouble)
    .finally(() => setWaiting(waiting - 1));
}

async function takeTurn(action: Action): Promise<void> {
  if (action.kind === 'say' && action.line.trim() !== '') addToTranscript('player', action.line);
  await tell(await ask(action));
}

async function tell(answer: Answer): Promise<void> {
  latest = answer;
  if (answer.speech !== '') addToTranscript('skill', answer.speech);
  playSounds(answer.sounds);
  converse(answer, answer.speech).catch(tellTrouble);
  await show(answer);
}

/** A line that has had no answer goes back into its box until it gets one. */
function ask(action: Action, isAwaited = true): Promise<Answer> {
  const [screen, line] = [chosenScreen(), action.kind === 'say' ? action.line : ''];
  laidOutFor = layout();
  return send(
    { ...action, screen: screen ?? 'large', size: screen ? undefined : stage.size },
    (words) => {
      if (!isStalled()) PAGE.line.value ||= line;
      if (PAGE.stall.textContent !== words) PAGE.stall.textContent = words;
    },
    isAwaited,
  ).finally(() => {
    if (isStalled() && PAGE.line.value === line) PAGE.line.value = '';
    PAGE.stall.textContent = '';
  });
}

/** Once the skill has closed, its table and buttons are out of reach until it is opened again. */
async function show({ drawing, ended }: Answer): Promise<void> {
  const hadFocus = PAGE.stage.matches('.keyed:focus-within');
  PAGE.stage.inert = ended;
  PAGE.reopen.hidden = !ended;
  if (ended && hadFocus) PAGE.reopen.focus();
  if (drawing) await stage.show(drawing, chosenScreen());
}

/** Has the table laid out afresh, without a word, if its screen has changed. */
function refit(): void {
  inTurn(async () => {
    if (layout() === laidOutFor || stage.stamp === undefined || latest?.ended) return;
    await show(await ask({ kind: 'touch', arguments: [stage.stamp, 'press', 'look'] }));
  });
}

function layout(): string {
  return JSON.stringify(chosenScreen() ?? stage.size);
}

function isStalled(): boolean {
  return PAGE.stall.textContent !== '';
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
  if (isStalled()) return;
  act({ kind: 'say', line: PAGE.line.value });
  PAGE.line.value = '';
});
PAGE.microphone.addEventListener('click', () => {
  interrupt();
  setListening(!isListening());
  if (isListening() && latest) converse(latest, '').catch(tellTrouble);
});
PAGE.aloud.addEventListener('change', () => isListening() || interrupt());
PAGE.reopen.addEventListener('click', () => act({ kind: 'launch' }));
PAGE.screen.addEventListener('change', refit);
addEventListener('resize', () => {
  clearTimeout(resizing);
  resizing = setTimeout(refit, RESIZE_MS);
});
act({ kind: 'launch' });
