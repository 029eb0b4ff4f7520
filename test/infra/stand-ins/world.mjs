// Runs a stand-in program on the made-up accounts, which are kept in the JSON file that WORLD names.
import { readFileSync, writeFileSync } from 'node:fs';
import { ask } from './ask.mjs';
import { cdk } from './cdk.mjs';

class Exit extends Error {}

function npm(args, { begin, world }) {
  begin(`npm ${args.join(' ')}`);
  world.built = true;
}

export function runStandIn([program, ...args], root, env) {
  const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const world = readJson(env.WORLD);
  const result = { ok: true, stdout: '', stderr: '' };
  const log = (line) => {
    result.stdout += `${line}\n`;
  };
  const fail = (message) => {
    throw new Exit(message);
  };
  /** Whether the test has arranged this mishap. Each happens once. */
  const mishap = (name) => {
    const at = world.mishaps.indexOf(name);
    if (at >= 0) world.mishaps.splice(at, 1);
    return at >= 0;
  };
  /** Logs a call, and fails it if the test has arranged that. */
  const begin = (call) => {
    world.calls.push(call);
    if (mishap(call)) fail(`The connection was lost during ${call}.`);
  };
  try {
    ({ ask, cdk, npm })[program](args, { root, env, world, readJson, log, fail, mishap, begin });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    Object.assign(result, { ok: false, stderr: `${error.message}\n` });
  }
  writeFileSync(env.WORLD, JSON.stringify(world));
  return result;
}
