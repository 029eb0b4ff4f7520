// The accounts that the stand-in programs act on, kept in the JSON file that WORLD names.
import { readFileSync, writeFileSync } from 'node:fs';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const world = readJson(process.env.WORLD);
process.on('exit', () => writeFileSync(process.env.WORLD, JSON.stringify(world)));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Whether the test has arranged this mishap. Each happens once. */
export function mishap(name) {
  const at = world.mishaps.indexOf(name);
  if (at >= 0) world.mishaps.splice(at, 1);
  return at >= 0;
}

/** Logs a call, and fails it if the test has arranged that. */
export function begin(call) {
  world.calls.push(call);
  if (mishap(call)) fail(`The connection was lost during ${call}.`);
}
