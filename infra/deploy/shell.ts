import { spawn } from 'node:child_process';
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as v from 'valibot';

/** A reason to stop that the deployer can act on. It is printed as it stands, with no stack trace. */
export class Stop extends Error {}

/** Where a deployment runs, and where it writes what it has to say. */
export interface Shell {
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly write: (text: string) => void;
  readonly complain: (text: string) => void;
  /** Runs a program and shows its output as it comes. */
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

/** Runs a program for its answer, and shows nothing. */
export function query(shell: Shell, command: CommandLine): Promise<Result> {
  return shell.run({ ...shell, write: () => {} }, command);
}

/** For a command whose output the deployer has just seen. */
export function failure(command: CommandLine): Stop {
  return new Stop(
    `\`${command.join(' ')}\` failed. Put right what it reports, then deploy again with the same options.`,
  );
}

export async function runOrStop(shell: Shell, command: CommandLine): Promise<void> {
  if (!(await shell.run(shell, command)).ok) throw failure(command);
}

const REMEDIES = {
  npm: 'It comes with Node.js.',
  ask: 'Install the ASK CLI with `npm install --global ask-cli`, then sign in with `ask configure`.',
  cdk: 'Run `npm install`, and deploy with `npm run deploy`, which puts it there.',
};
type Tool = keyof typeof REMEDIES;

/** A line for each program that is needed and absent, with how to get it. */
export function missingTools(shell: Shell, needed: readonly Tool[] = ['npm', 'ask', 'cdk']): string[] {
  return needed
    .filter((program) => !findProgram(program, shell.env))
    .map((program) => `\`${program}\` is not on the PATH. ${REMEDIES[program]}`);
}

/** `source` names where the text came from, for the complaint. */
export function parseJson<S extends v.GenericSchema>(
  schema: S,
  text: string,
  source: string,
): v.InferOutput<S> {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  throw new Stop(`Could not read ${source}${field ? ` at ${field}` : ''}: ${issue.message}`);
}

export function readJson<S extends v.GenericSchema>(schema: S, root: string, path: string): v.InferOutput<S> {
  return parseJson(schema, readFileSync(join(root, path), 'utf8'), path);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
