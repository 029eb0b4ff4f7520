import { describe, expect, it } from 'vitest';
import { ACCOUNT, endpointIn, openCheckout, PROJECT, readJson } from './checkout.ts';

const POLICY = 'https://example.com/privacy?skill=cards&v=1';
const CHANGES = ['ask create', 'ask update', 'cdk deploy', 'cdk bootstrap', 'ask set-skill-enablement'];
const changesIn = (world) => world.calls.filter((call) => CHANGES.includes(call));

function skillCalled(name, uri?) {
  const custom = { endpoint: uri && { uri } };
  return { manifest: { publishingInformation: { locales: { 'en-GB': { name } } }, apis: { custom } } };
}

/** Checks that there is one stack, and one skill more than `others`, enabled and wired to it. */
function expectWorking(world, { region = 'us-east-1', others = 0 } = {}) {
  expect(Object.keys(world.skills)).toHaveLength(others + 1);
  expect(Object.keys(world.stacks)).toEqual([`${ACCOUNT}/${region}`]);
  const { manifest, enabled } = world.skills[world.stacks[`${ACCOUNT}/${region}`].SkillId];
  expect(manifest.apis.custom.endpoint.uri).toBe(endpointIn(region));
  expect(manifest.events.endpoint.uri).toBe(endpointIn(region));
  expect(enabled).toBe(true);
  return manifest;
}

describe('a first deployment', () => {
  it('makes the skill, then the stack, then joins them', async () => {
    const { deploy, world, root } = openCheckout({ bootstrapped: [], spawned: true });
    const { status, output, errors } = await deploy();
    expect({ status, errors }).toEqual({ status: 0, errors: '' });
    expect(changesIn(world())).toEqual([
      'ask create',
      'cdk deploy',
      'cdk bootstrap',
      'cdk deploy',
      'ask update',
      'ask set-skill-enablement',
    ]);
    const manifest = expectWorking(world());
    expect(manifest.publishingInformation).toEqual(
      readJson(PROJECT, 'skill.json').manifest.publishingInformation,
    );
    expect(readJson(root, 'skill-package/interactionModels/custom/en-IN.json')).toEqual({ locale: 'en-IN' });
    expect(output).toContain('Alexa, open Spoken Solitaire');
    expect(output).toContain('--privacy-url');
  });

  it.each([
    ['--ask-profile', 'work', ['--ask-profile', 'work'], {}],
    ['ASK_DEFAULT_PROFILE', 'work', [], { ASK_DEFAULT_PROFILE: 'work' }],
    [
      'tokens under CI',
      '__ENVIRONMENT_ASK_PROFILE__',
      [],
      {
        CI: 'true',
        ASK_VENDOR_ID: 'v',
        ASK_REFRESH_TOKEN: 't',
        AWS_ACCESS_KEY_ID: 'k',
        AWS_SECRET_ACCESS_KEY: 's',
      },
    ],
  ])('signs in to Alexa by %s', async (_, profile, args, env) => {
    const { deploy, world } = openCheckout({ askProfiles: [profile], env });
    expect((await deploy(...args)).errors).toBe('');
    expectWorking(world());
  });
});

describe('deploying again', () => {
  it('keeps the skill, its endpoint and the earlier options, even from a fresh clone', async () => {
    const { deploy, world, change, cloneAfresh } = openCheckout();
    await deploy('--region', 'eu-west-1', '--privacy-url', POLICY, '--alarm-email', 'alarms@example.com');
    change({ calls: [], uploads: [] });

    expect((await deploy()).status).toBe(0);
    cloneAfresh();
    expect((await deploy()).status).toBe(0);

    expect(changesIn(world())).toEqual(['cdk deploy', 'ask update', 'cdk deploy', 'ask update']);
    const manifest = expectWorking(world(), { region: 'eu-west-1' });
    expect(world().uploads).toEqual([manifest, manifest]);
    expect(Object.values(manifest.privacyAndCompliance.locales)).toEqual(
      Array(5).fill({ privacyPolicyUrl: POLICY }),
    );
    expect(world().stacks[`${ACCOUNT}/eu-west-1`].AlarmEmail).toBe('alarms@example.com');
  });

  it('finds a published skill on a later page of the list', async () => {
    const ours = {
      ...skillCalled('Spoken Solitaire', endpointIn('us-east-1')),
      submitted: { live: skillCalled('Spoken Solitaire', endpointIn('us-east-1', ':live')).manifest },
    };
    const skills = { a: skillCalled('Tides'), b: skillCalled('Trains'), 'amzn1.ask.skill.c': ours };
    const { deploy, world } = openCheckout({ skills });
    expect((await deploy()).errors).toBe('');
    expectWorking(world(), { others: 2 });
  });

  it.each([
    ['region', ['--region', 'us-west-2'], ACCOUNT],
    ['account', [], '444455556666'],
  ])('will not leave the saved games behind for another %s', async (_, args, awsAccount) => {
    const skills = { a: skillCalled('Spoken Solitaire', endpointIn('us-east-1')) };
    const { deploy, world } = openCheckout({ skills, awsAccount });
    expect((await deploy(...args)).errors).toContain(`saved games are in AWS account ${ACCOUNT}, us-east-1`);
    expect(changesIn(world())).toEqual([]);
  });

  it('asks which of two skills is meant', async () => {
    const namesake = skillCalled('Spoken Solitaire');
    const { deploy, world } = openCheckout({
      skills: { 'amzn1.ask.skill.a': namesake, 'amzn1.ask.skill.b': namesake },
    });
    expect((await deploy()).errors).toMatch(/--skill-id:\namzn1.ask.skill.a\namzn1.ask.skill.b/);
    expect((await deploy('--skill-id', 'amzn1.ask.skill.c')).errors).toContain(
      'has no skill amzn1.ask.skill.c',
    );
    expect(changesIn(world())).toEqual([]);
  });

  it('replaces a namesake that it did not deploy only when told to', async () => {
    const skills = { 'amzn1.ask.skill.a': skillCalled('Spoken Solitaire', 'https://example.com/skill') };
    const { deploy, world } = openCheckout({ skills });
    expect((await deploy()).errors).toContain('--skill-id amzn1.ask.skill.a');
    expect(changesIn(world())).toEqual([]);
    await deploy('--skill-id', 'amzn1.ask.skill.a');
    expectWorking(world());
  });

  it('makes no new skill when the one that it remembers has gone', async () => {
    const { deploy, world, change } = openCheckout({ mishaps: ['cdk deploy'] });
    await deploy();
    change({ skills: {}, calls: [] });
    expect((await deploy()).errors).toContain('remove .ask/ask-states.json');
    expect(changesIn(world())).toEqual([]);
  });
});

describe('the live skill', () => {
  const PLACE = `${ACCOUNT}/us-east-1`;
  const ID = 'amzn1.ask.skill.a';
  const codeBehind = (world, manifest) =>
    world.stacks[PLACE].code[manifest.apis.custom.endpoint.uri.replace(endpointIn('us-east-1', ''), '')];

  /** A checkout that can also publish as Amazon does, by copying the development manifest. */
  function openPublisher(start = {}) {
    const checkout = openCheckout(start);
    const skill = () => Object.values(checkout.world().skills)[0];
    const amend = (changes) =>
      checkout.change({ skills: { [Object.keys(checkout.world().skills)[0]]: { ...skill(), ...changes } } });
    return {
      ...checkout,
      amend,
      publish: (stage = 'live') => amend({ submitted: { [stage]: skill().manifest } }),
      deployCode: (code, ...args) => {
        checkout.change({ code, calls: [] });
        return checkout.deploy(...args);
      },
      running: () =>
        [skill().manifest, skill().submitted.live].map((each) => codeBehind(checkout.world(), each)),
    };
  }

  it('keeps its code until a promotion, from any checkout', async () => {
    const { deployCode, publish, running, cloneAfresh } = openPublisher();
    expect((await deployCode('first', '--promote')).output).toContain('submit the skill');
    publish();
    expect((await deployCode('second')).output).toContain('The live code is unchanged');
    cloneAfresh();
    await deployCode('third');
    expect(running()).toEqual(['third', 'first']);
    await deployCode('third', '--promote');
    expect(running()).toEqual(['third', 'third']);
    await deployCode('fourth');
    expect(running()).toEqual(['fourth', 'third']);
  });

  const released = {
    skills: { [ID]: skillCalled('Spoken Solitaire', endpointIn('us-east-1', '')) },
    stacks: { [PLACE]: { SkillId: ID, code: { '': 'released' } } },
  };

  it('is no concern to a stack with no aliases, if it was never published', async () => {
    const { deploy, world } = openCheckout(released);
    expect((await deploy()).errors).toBe('');
    expectWorking(world());
  });

  it('is moved behind its alias by a promotion, if it was published before the aliases', async () => {
    const { deployCode, publish, running, world } = openPublisher(released);
    publish();
    expect((await deployCode('second')).errors).toContain('add --promote');
    expect(changesIn(world())).toEqual([]);
    await deployCode('second', '--promote');
    expect(running()).toEqual(['second', 'second']);
    expect((await deployCode('third')).status).toBe(1);
    publish();
    await deployCode('third');
    expect(running()).toEqual(['third', 'second']);
  });

  it.each(['live', 'certified', 'in review'])(
    'is not changed unasked when %s with the development alias',
    async (stage) => {
      const { deployCode, publish, amend, world } = openPublisher();
      await deployCode('first');
      if (stage === 'in review') amend({ inReview: true });
      else publish(stage);
      expect((await deployCode('second')).errors).toContain(
        ':development, so any deployment changes its code',
      );
      expect(changesIn(world())).toEqual([]);
    },
  );

  it('can be mended while Amazon is reviewing its next manifest', async () => {
    const { deployCode, publish, amend, running } = openPublisher();
    await deployCode('first', '--promote');
    publish();
    amend({ inReview: true });
    expect(await deployCode('second', '--promote')).toMatchObject({
      status: 0,
      output: expect.stringContaining('Amazon is reviewing'),
    });
    expect(running()).toEqual(['second', 'second']);
  });
});

describe('after a failure', () => {
  it.each([
    'npm run build',
    'cdk list',
    'ask create',
    'manifest is refused',
    'model build fails',
    'ask is interrupted',
    'cdk bootstrap',
    'stack update',
    'ask update',
    'update is dropped',
    'ask set-skill-enablement',
  ])('the next run finishes the job: %s', async (mishap) => {
    const { deploy, world } = openCheckout({
      mishaps: [mishap],
      ...(mishap === 'cdk bootstrap' && { bootstrapped: [] }),
    });
    const first = await deploy();
    expect(first.status).toBe(1);
    expect(first.errors).not.toBe('');
    expect(first.output).not.toContain('Deployed');
    expect((await deploy()).errors).toBe('');
    expectWorking(world());
  });

  it('makes no second skill while it cannot tell what became of the first', async () => {
    const { deploy, world, change } = openCheckout({ mishaps: ['ask is interrupted'] });
    await deploy();
    const { skills, imports } = world();
    const [importId] = Object.keys(imports);

    change({ calls: [], skills: {}, imports: { [importId]: { status: 'IN_PROGRESS' } } });
    expect((await deploy()).errors).toContain('still building');
    change({ imports });
    expect((await deploy()).errors).toContain('wait a minute');
    for (const operation of ['list-skills-for-vendor', 'get-import-status', 'get-skill-manifest']) {
      change({ skills, mishaps: [`ask ${operation}`] });
      expect((await deploy()).errors).toContain('The connection was lost');
    }
    expect(changesIn(world())).toEqual([]);

    change({ imports: {} });
    await deploy();
    expectWorking(world());
  });
});
