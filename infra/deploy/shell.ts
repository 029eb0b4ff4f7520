import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Stop } from './stop.ts';

/** Where a deployment runs, and where it writes what it has to say. */
export interface Shell {
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly write: (text: string) => void;
  readonly run: (shell: Shell, command: CommandLine) => Promise<Result>;
}

export type CommandLine = readonly [program: string, ...args: string[]];

export interface Result {
  readonly ok: boolean;
  readonly stdout: string;
  /** Both streams, in the order that they came. */
  readonly output: string;
}

export function say(shell: Shell, line: string): void {
  shell.write(`${line}\n`);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  return (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);
}

export function spawnProgram(shell: Shell, [program, ...args]: CommandLine): Promise<Result> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: shell.root,
      env: shell.env,
      stdio: ['inherit', 'pipe', 'pipe'],
    });
    let stdout = '';
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        if (stream === child.stdout) stdout += text;
        output += text;
        shell.write(text);
      });
    }
    child.on('error', (error) => reject(new Stop(`Could not start ${program}: ${error.message}`)));
    child.on('close', (status) => resolve({ ok: status === 0, stdout, output }));
  });
}

/** Runs a program and shows its output as it comes. */
export function run(shell: Shell, command: CommandLine): Promise<Result> {
  return shell.run(shell, command);
}

/** Runs a program for its answer, and shows nothing. */
export function query(shell: Shell, command: CommandLine): Promise<Result> {
  return run({ ...shell, write: () => {} }, command);
}

/** For a command whose output the deployer has just seen. */
export function failure(command: CommandLine): Stop {
  return new Stop(
    `\`${command.join(' ')}\` failed. Put right what it reports, then deploy again with the same options.`,
  );
}

export async function runOrStop(shell: Shell, command: CommandLine): Promise<void> {
  if (!(await run(shell, command)).ok) throw failure(command);
}
