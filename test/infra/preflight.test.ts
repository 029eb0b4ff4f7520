import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openCheckout, PROJECT } from './checkout.ts';

describe('a dry run', () => {
  it('shows the steps, starts nothing and writes nothing', async () => {
    const { deploy, world, root } = openCheckout({ askProfiles: [], awsAccount: null });
    const before = readdirSync(root, { recursive: true });
    const { status, output } = await deploy('--dry-run', '--region', 'eu-west-1');
    expect(status).toBe(0);
    expect(output).toMatch(/\$ ask deploy.*in eu-west-1.*\$ cdk deploy.*custom\/en-GB\.json.*\$ ask deploy/s);
    expect(world().calls).toEqual([]);
    expect(readdirSync(root, { recursive: true })).toEqual(before);
  });

  it('needs no tools, and names those that are missing', async () => {
    const { status, output } = await openCheckout({ tools: ['npm', 'cdk'] }).deploy('--dry-run');
    expect(status).toBe(0);
    expect(output.match(/`\w+` is not on the PATH/g)).toEqual(['`ask` is not on the PATH']);
  });

  it.each([
    ['eu-west-1', 'eu-west-1'],
    ['ap-south-1', 'us-east-1'],
  ])('with AWS_REGION=%s starts in %s', async (AWS_REGION, chosen) => {
    expect((await openCheckout({ env: { AWS_REGION } }).deploy('--dry-run')).output).toContain(
      `or ${chosen} if`,
    );
  });
});

describe('before anything is made', () => {
  it('the program names every missing tool on standard error, and fails', () => {
    const { root, env } = openCheckout({ tools: [] });
    const args = [
      '--import',
      createRequire(import.meta.url).resolve('tsx'),
      join(PROJECT, 'infra/deploy/main.ts'),
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      env,
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^`npm` is not.*\n`ask` is not.*ask-cli.*\n`cdk` is not.*\n$/);
  });

  it.each([
    ['Alexa', { askProfiles: [] }, 'Sign in with `ask configure`'],
    ['AWS', { awsAccount: null }, 'No working AWS credentials'],
  ])('missing %s credentials are named', async (_, start, message) => {
    const { deploy, world } = openCheckout(start);
    const { status, errors } = await deploy();
    expect(status).toBe(1);
    expect(errors).toContain(message);
    expect(world()).toMatchObject({ uploads: [], tables: [] });
  });

  it.each(['skill.json', 'models/en-CA.json', 'assets/images/icon-512.png'])(
    'a missing %s is named',
    async (path) => {
      const { deploy, world, root } = openCheckout();
      rmSync(join(root, path));
      expect((await deploy()).errors).toBe(`The skill package needs ${path}, which is missing.\n`);
      expect(world().calls).toEqual([]);
    },
  );

  it.each([
    ['skill.json', '{"manifest":', 'Could not read skill.json: Invalid JSON'],
    ['skill.json', '{"manifest":{}}', 'Could not read skill.json at manifest.publishingInformation'],
    ['.ask/ask-states.json', '', 'Could not read .ask/ask-states.json'],
  ])('a damaged %s is named', async (path, text, message) => {
    const { deploy, world, root } = openCheckout();
    mkdirSync(join(root, '.ask'));
    writeFileSync(join(root, path), text);
    expect((await deploy()).errors).toContain(message);
    expect(world().uploads).toEqual([]);
  });

  it.each([
    [['--region', 'eu-west-2'], 'us-east-1, eu-west-1, us-west-2'],
    [['--privacy-url', 'http://example.com'], 'https://'],
    [['--privacy-url', 'privacy.html'], 'https://'],
    [['--alarm-email', 'nobody'], 'one email address'],
    [['--skill-id', '1234'], 'amzn1.ask.skill.'],
    [['--ask-profile', ''], 'letters'],
    [['--dryrun'], 'unknown option'],
    [['dry-run'], 'too many arguments'],
  ])('%j is refused', async (args, message) => {
    const { deploy, world } = openCheckout();
    const { status, errors } = await deploy(...args);
    expect(status).toBe(2);
    expect(errors).toContain(message);
    expect(world().calls).toEqual([]);
  });

  it.each(['region', 'promote'])('--%s, if npm took it for itself, stops the deployment', async (name) => {
    const { deploy, world } = openCheckout({ env: { [`npm_config_${name}`]: 'true' } });
    expect((await deploy()).errors).toContain(`npm run deploy -- --${name}`);
    expect(world().calls).toEqual([]);
  });

  it('`npm run deploy --dry-run`, with no dashes before it, is still a dry run', async () => {
    const { deploy, world } = openCheckout({ env: { npm_config_dry_run: 'true' } });
    expect((await deploy()).output).toContain('This was a dry run');
    expect(world().calls).toEqual([]);
  });
});
