import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { deployProgram, statusOf } from '../../infra/deploy/command.ts';
import { spawnProgram } from '../../infra/deploy/shell.ts';
import { LOCALES } from '../../lambda/hearing/intents.ts';
import { runStandIn } from './stand-ins/world.mjs';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const ACCOUNT = '111122223333';
export const endpointIn = (region, alias = ':development') =>
  `arn:aws:lambda:${region}:${ACCOUNT}:function:spoken-solitaire${alias}`;
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'spoken-solitaire-infra-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function runInProcess({ root, env, write }, command) {
  const { ok, stdout, stderr } = runStandIn(command, root, env);
  write(stdout + stderr);
  return { ok, stdout, output: stdout + stderr };
}

/** A copy of what a deployment reads, with nothing on the PATH but stand-ins that act on made-up accounts. */
export function openCheckout({ tools = ['ask', 'cdk', 'npm'], env = {}, spawned = false, ...start } = {}) {
  const folder = scratchFolder();
  const [root, bin, worldFile] = ['project', 'bin', 'world.json'].map((name) => join(folder, name));
  mkdirSync(bin);
  for (const tool of tools) {
    const script = join(PROJECT, 'test/infra/stand-ins', 'program.mjs');
    writeFileSync(join(bin, tool), `#!/bin/sh\nexec "${process.execPath}" "${script}" ${tool} "$@"\n`, {
      mode: 0o755,
    });
  }
  const cloneAfresh = () => {
    rmSync(root, { recursive: true, force: true });
    for (const path of ['skill.json', 'assets']) {
      cpSync(join(PROJECT, path), join(root, path), { recursive: true });
    }
    mkdirSync(join(root, 'models'));
    for (const locale of LOCALES)
      writeFileSync(join(root, `models/${locale}.json`), JSON.stringify({ locale }));
  };
  cloneAfresh();

  const world = () => readJson(worldFile);
  const change = (changes) => writeFileSync(worldFile, JSON.stringify({ ...world(), ...changes }));
  const alexa = { askProfiles: ['default'], skills: {}, imports: {}, uploads: [] };
  const aws = { awsAccount: ACCOUNT, bootstrapped: [`${ACCOUNT}/us-east-1`], stacks: {}, tables: [] };
  writeFileSync(
    worldFile,
    JSON.stringify({ code: 'first', calls: [], mishaps: [], ...alexa, ...aws, ...start }),
  );

  const shell = {
    root,
    env: { PATH: bin, WORLD: worldFile, ...env },
    run: spawned ? spawnProgram : runInProcess,
  };
  const runProgram = async (program, args) => {
    const result = { output: '', errors: '' };
    const into = (stream) => (text) => {
      result[stream] += text;
    };
    const status = await statusOf(program, args, {
      ...shell,
      write: into('output'),
      complain: into('errors'),
    });
    return { status, ...result };
  };
  return {
    ...shell,
    world,
    change,
    cloneAfresh,
    runProgram,
    deploy: (...args) => runProgram(deployProgram, args),
  };
}
