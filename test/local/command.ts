import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

export const COMMAND = [process.execPath, resolve('dist/cli/spoken-solitaire.mjs')];

beforeAll(() => {
  execFileSync(process.execPath, ['scripts/ready.mjs', '--build'], {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
});

/** Starts the built command, in an environment with nothing of AWS in it, to be driven a line at a time. */
export function start(args, { env = {}, command = COMMAND, cwd = undefined } = {}) {
  const [program, ...before] = command;
  const child = spawn(program, [...before, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  // The command may have refused its flags and gone before it is written to.
  child.stdin.on('error', () => undefined);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = once(child, 'close').then(([status]) => ({ status, stderr }));

  async function line() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`The command ended: ${(await ended).stderr}`);
    return value;
  }
  const next = async () => JSON.parse(await line());
  function say(text) {
    child.stdin.write(`${text}\n`);
    return next();
  }
  return { child, lines, ended, line, next, say };
}

/** Runs the built command on this input to its end. */
export async function run(args, input = '', options = {}) {
  const { child, lines, ended } = start(args, options);
  child.stdin.end(input);
  const output = [];
  for await (const line of lines) output.push(line);
  return { ...(await ended), lines: output, json: () => output.map((line) => JSON.parse(line)) };
}

export function positionFile(position, encode = (text) => text) {
  const file = join(scratchFolder(), 'position.json');
  writeFileSync(file, encode(JSON.stringify(position)));
  return file;
}
