import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { run, start } from './command.ts';
import { scratchFolder } from './scratch.ts';

const PATIENCE = { timeout: 900_000 };

const exec = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function freshClone() {
  const clone = scratchFolder();
  exec('.', 'git', 'clone', '--quiet', '.', clone);
  return clone;
}

async function expectToWork(bin) {
  const options = { command: [bin], cwd: scratchFolder() };
  const played = await run(
    ['play', '--json', '--data', 'games', '--locale', 'en-GB'],
    'play klondike\n',
    options,
  );
  expect(played.stderr).toBe('');
  expect(played.json()[1].position.game).toBe('klondike');

  const server = start(['serve', '--port', '0', '--data', 'games'], options);
  const [url] = /http:\S+/.exec(await server.line());
  const page = await (await fetch(url)).text();
  const files = [...page.matchAll(/(?:src|href)="([\w./-]+\.(?:js|css))"/g)].map(
    ([, path]) => new URL(path, url),
  );
  expect(files).not.toEqual([]);
  for (const file of files) expect((await fetch(file)).status, file.href).toBe(200);
}

// These install the last commit from the package registry, which takes minutes.
describe.runIf(process.env.TEST_INSTALLS)('with TEST_INSTALLS=1', PATIENCE, () => {
  test('npm start plays in a fresh clone, without the development tools', () => {
    const cwd = freshClone();
    const args = ['start', '--silent', '--', '--json', '--data', scratchFolder()];
    const output = execFileSync('npm', args, {
      cwd,
      input: 'play klondike\n',
      encoding: 'utf8',
      stdio: 'pipe',
    });
    expect(
      output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).heard),
    ).toEqual([null, 'play klondike']);
    expect(existsSync(join(cwd, 'node_modules/aws-cdk-lib'))).toBe(false);
    expect(exec(cwd, 'git', 'status', '--porcelain')).toBe('');
  });

  describe.each([
    ['npm pack', (clone) => join(clone, exec(clone, 'npm', 'pack', '--silent'))],
    ['a git URL', (clone) => `git+${pathToFileURL(clone)}`],
  ])('from %s', (_, sourceOf) => {
    test('the command works when installed in a project', async () => {
      const project = scratchFolder();
      exec(project, 'npm', 'install', '--prefix', project, sourceOf(freshClone()));
      await expectToWork(join(project, 'node_modules/.bin/spoken-solitaire'));
    });

    test('the command works when installed globally', async () => {
      const prefix = scratchFolder();
      exec(prefix, 'npm', 'install', '--global', '--prefix', prefix, sourceOf(freshClone()));
      await expectToWork(join(prefix, 'bin/spoken-solitaire'));
    });
  });
});
