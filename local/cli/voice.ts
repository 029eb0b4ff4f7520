import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { paceOf } from '../conversation.ts';

interface Program {
  readonly name: string;
  /** `pace` is 1 at the usual rate. */
  args(pace: number): string[];
}

const WORDS_A_MINUTE = 175;

function wordsAMinute(pace: number): string {
  return String(Math.round(WORDS_A_MINUTE * pace));
}

/** Windows counts from -10 to 10, and ten steps make speech three times as fast. */
function windowsScript(pace: number): string {
  const rate = Math.round((10 * Math.log(pace)) / Math.log(3));
  return `Add-Type -AssemblyName System.Speech; $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; $voice.Rate = ${rate}; $voice.Speak([Console]::In.ReadToEnd())`;
}

/** Each reads its text from standard input, so no word of a reply is ever part of a command line. */
const PROGRAMS: readonly Program[] = [
  { name: 'espeak-ng', args: (pace) => ['--stdin', '-s', wordsAMinute(pace)] },
  { name: 'espeak', args: (pace) => ['--stdin', '-s', wordsAMinute(pace)] },
  { name: 'say', args: (pace) => ['-f', '-', '-r', wordsAMinute(pace)] },
  { name: 'powershell.exe', args: (pace) => ['-NoProfile', '-Command', windowsScript(pace)] },
];

function isInstalled({ name }: Program): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => folder && existsSync(join(folder, name)));
}

/** Reads replies aloud with the system's voice. Where that fails, it says why once and stays silent. */
export class Voice {
  #program = PROGRAMS.find(isInstalled);
  #speaking: ChildProcess | null = null;

  constructor() {
    if (!this.#program) this.#giveUp('this system has no voice. Install espeak-ng to get one');
  }

  /** Settles when the words have been said or cut off. */
  say(words: string, ssml: string): Promise<void> {
    this.hush();
    if (!this.#program) return Promise.resolve();
    const { name, args } = this.#program;
    const child = spawn(name, args(paceOf(ssml)), { stdio: ['pipe', 'ignore', 'pipe'] });
    this.#speaking = child;
    let complaint = '';
    child.stderr.on('data', (chunk) => {
      complaint += chunk;
    });
    child.on('error', ({ message }) => {
      complaint = message;
    });
    // A voice that stops reading early is reported by its exit status.
    child.stdin.on('error', () => undefined).end(words);
    return new Promise((resolve) => {
      child.on('close', (status) => {
        // With no sound device, espeak-ng prints an error and still exits with 0.
        if (status || /^error:/m.test(complaint))
          this.#giveUp(`${name} failed (${complaint.trim().split('\n').at(-1) || `status ${status}`})`);
        resolve();
      });
    });
  }

  hush(): void {
    this.#speaking?.kill();
    this.#speaking = null;
  }

  #giveUp(cause: string): void {
    this.#program = undefined;
    console.error(`Cannot read replies aloud: ${cause}. They are still printed.`);
  }
}
