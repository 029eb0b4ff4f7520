import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './scratch.ts';

/** Stands in for npm: installs the lock file's packages as empty modules. */
const NPM = `
const fs = require('node:fs');
const dev = process.argv.includes('--include=dev');
const locked = Object.entries(JSON.parse(fs.readFileSync('package-lock.json')).packages);
const packages = Object.fromEntries(locked.filter(([, entry]) => dev || !entry.dev));
for (const path in packages) {
  fs.mkdirSync(path, { recursive: true });
  fs.writeFileSync(path + '/package.json', '{"exports":"./index.js"}');
  fs.writeFileSync(path + '/index.js', path.endsWith('tsx') ? fs.readFileSync('builder.js') : '');
}
fs.writeFileSync('node_modules/.package-lock.json', JSON.stringify({ packages }));
console.log('npm read ' + fs.readFileSync(0).length + ' bytes');
`;

/** Stands in for tsx and the build that it would run. */
const BUILDER = `
const fs = require('node:fs');
if (fs.readFileSync('lambda/index.ts', 'utf8') === 'broken') process.exit(1);
fs.mkdirSync('dist/cli', { recursive: true });
fs.writeFileSync('dist/cli/command.mjs', '');
process.exit(0);
`;

const lockFile = (version) =>
  JSON.stringify({
    packages: { 'node_modules/tsx': { version }, 'node_modules/cdk': { version: '1', dev: true } },
  });

function freshClone() {
  const root = scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('package.json', JSON.stringify({ engines: { node: '>=20.0' } }));
  write('package-lock.json', lockFile('1'));
  write('lambda/index.ts', 'first');
  write('npm-cli.js', NPM);
  write('builder.js', BUILDER);
  cpSync('scripts/ready.mjs', join(root, 'scripts/ready.mjs'));
  const ready = (...flags) =>
    spawnSync(process.execPath, [join(root, 'scripts/ready.mjs'), ...flags], {
      // Nothing is inherited: NODE_EXTRA_CA_CERTS alone would slow every start.
      env: { npm_execpath: join(root, 'npm-cli.js') },
      input: 'a line for the game\n',
      encoding: 'utf8',
    });
  return { root, write, ready };
}

test('the first run installs and builds, on standard error alone, and the second does nothing', () => {
  const { root, ready } = freshClone();
  const stderr = 'Installing packages...\nnpm read 0 bytes\nBuilding...\n';
  expect(ready('--build')).toMatchObject({ status: 0, stdout: '', stderr });
  expect(existsSync(join(root, 'node_modules/cdk'))).toBe(false);
  expect(ready('--build')).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('the development tools are added when asked for, and kept through an update', () => {
  const { root, write, ready } = freshClone();
  ready();
  expect(ready('--dev').stderr).toContain('Installing');
  write('package-lock.json', lockFile('2'));
  expect(ready().stderr).toContain('Installing');
  expect(readFileSync(join(root, 'node_modules/.package-lock.json'), 'utf8')).toContain('cdk');
  expect(ready('--dev').stderr).toBe('');
});

test('a changed source, a lost output and a failed build are each built again', () => {
  const { root, write, ready } = freshClone();
  ready('--build');
  write('lambda/index.ts', 'second');
  expect(ready('--build').stderr).toBe('Building...\n');
  rmSync(join(root, 'dist/cli/command.mjs'));
  expect(ready('--build').stderr).toBe('Building...\n');
  write('lambda/index.ts', 'broken');
  expect([ready('--build').status, ready('--build').status]).toEqual([1, 1]);
});

test('an old Node is named', () => {
  const { write, ready } = freshClone();
  write('package.json', JSON.stringify({ engines: { node: '>=120.1' } }));
  expect(ready()).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node 120.1 or later') });
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
