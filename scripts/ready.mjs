// Installs and builds what an npm script needs, unless that is up to date. It runs before anything is
// installed, so it is plain JavaScript on Node's own modules. Standard input and output are left to the script.
//
//   node scripts/ready.mjs [--dev] [--build]

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['lambda', 'local', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = join(ROOT, 'dist/.built');
const STANDARD_ERROR = 2;

/** @typedef {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>} Packages */

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function checkNode() {
  const least = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0) {
    fail(`Spoken Solitaire needs Node ${least} or later, and this is ${process.versions.node}.`);
  }
}

/** @param {string} task @param {string} program @param {string[]} args @returns {void} */
function run(task, program, args) {
  console.error(`${task}...`);
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR],
  });
  if (status !== 0) fail(`${task} failed${error ? `: ${error.message}` : ', for the reason above'}.`);
}

/** @param {string} lockFile @returns {Packages} */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @param {boolean} dev Whether the development tools are wanted too. @returns {void} */
function install(dev) {
  const locked = Object.entries(packagesIn('package-lock.json'));
  // npm writes this record last, so an interrupted install does not count.
  const installed = packagesIn('node_modules/.package-lock.json');
  const upToDate = locked
    .filter(([path, entry]) => path !== '' && !entry.optional && (dev || !(entry.dev || entry.devOptional)))
    .every(([path, { version }]) => installed[path]?.version === version && existsSync(join(ROOT, path)));
  if (upToDate) return;

  const withTools = dev || locked.some(([path, entry]) => entry.dev && path in installed);
  const args = [
    ...['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--include=optional'],
    withTools ? '--include=dev' : '--omit=dev',
    // An outer npm command, such as a global install from git, hands its own settings down.
    ...['--prefix', ROOT, '--global=false', '--location=project', '--dry-run=false', '--json=false'],
  ];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) run('Installing packages', process.execPath, [npm, ...args]);
  else run('Installing packages', 'npm', args);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** Changes with the text of any source, and with the list of built files. @param {string} sources @returns {string} */
function stampOf(sources) {
  return [sources, ...['dist/cli', 'dist/lambda', 'dist/web'].flatMap(filesUnder)].join('\n');
}

/** @returns {void} */
function build() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder))
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  const sources = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stampOf(sources)) return;
  rmSync(STAMP, { force: true });
  run('Building', process.execPath, ['--import', 'tsx', 'scripts/build.ts']);
  writeFileSync(STAMP, stampOf(sources));
}

checkNode();
install(process.argv.includes('--dev'));
if (process.argv.includes('--build')) build();
