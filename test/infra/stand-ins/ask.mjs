// Stands in for ask-cli 2.30 and for Alexa behind it: the files it reads and writes, and what is refused.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const PAGE_SIZE = 2;

const text = { type: 'string' };

export function ask(args, { root, env, world, readJson, log, fail, mishap, begin }) {
  const statesFile = join(root, '.ask/ask-states.json');
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      profile: text,
      target: text,
      stage: text,
      locale: text,
      utterance: text,
      'skill-id': text,
      'import-id': text,
      'next-token': text,
      'ignore-hash': { type: 'boolean' },
    },
  });
  const fromEnvironment = env.ASK_VENDOR_ID && env.ASK_REFRESH_TOKEN && env.AWS_ACCESS_KEY_ID;
  const profile =
    values.profile ??
    (fromEnvironment ? '__ENVIRONMENT_ASK_PROFILE__' : (env.ASK_DEFAULT_PROFILE ?? 'default'));
  if (!world.askProfiles.includes(profile))
    fail(`[Error]: Can't resolve profile [${profile}] as it doesn't exist.`);

  const print = (body) => log(JSON.stringify(body, null, 2));
  const refuse = (status) => fail(`[Error]: { "message": "Request failed with status code ${status}" }`);
  const found = (thing) => thing ?? refuse(404);

  function checkPackage(folder, manifest, skillId) {
    for (const [locale, listing] of Object.entries(manifest.publishingInformation.locales)) {
      const icons = [listing.smallIconUri, listing.largeIconUri].map((uri) => uri.replace('file://', ''));
      for (const file of [`interactionModels/custom/${locale}.json`, ...icons]) {
        if (!existsSync(join(folder, file))) fail(`[Error]: The package has no ${file}.`);
      }
    }
    if (manifest.events && !manifest.events.endpoint) fail('[Error]: events has no endpoint.');
    for (const { uri } of [manifest.apis.custom.endpoint, manifest.events?.endpoint].filter(Boolean)) {
      const [, , , region, account, , , alias] = uri.split(':');
      const stack = world.stacks[`${account}/${region}`];
      if (!skillId || stack?.SkillId !== skillId || !stack.code[alias ? `:${alias}` : ''])
        fail(`[Error]: The trigger setting for ${uri} is invalid.`);
    }
  }

  function deploy() {
    if (values.target !== 'skill-metadata') fail('[Error]: There is no code in this project.');
    const folder = join(root, readJson(join(root, 'ask-resources.json')).profiles[profile].skillMetadata.src);
    const states = existsSync(statesFile) ? readJson(statesFile) : { profiles: {} };
    const note = (change) => {
      states.profiles[profile] = { ...states.profiles[profile], ...change };
      mkdirSync(join(root, '.ask'), { recursive: true });
      writeFileSync(statesFile, JSON.stringify(states));
    };
    const { skillId: oldId, lastDeployHash } = states.profiles[profile] ?? {};
    begin(oldId ? 'ask update' : 'ask create');
    const { manifest } = readJson(join(folder, 'skill.json'));
    if (!values['ignore-hash'] && lastDeployHash === JSON.stringify(manifest)) return;
    if (oldId && mishap('update is dropped')) return;
    if (world.skills[oldId]?.inReview) refuse(409);
    checkPackage(folder, manifest, oldId);

    const lastImportId = `import-${world.calls.length}`;
    const skillId = oldId ?? `amzn1.ask.skill.${world.calls.length}`;
    note({ skillMetadata: { lastImportId } });
    world.imports[lastImportId] = { status: 'FAILED', skill: { skillId } };
    if (mishap('manifest is refused')) fail('[Error]: Skill not found');
    world.skills[skillId] = { ...world.skills[skillId], manifest };
    world.uploads.push(manifest);
    if (mishap('model build fails')) fail('[Error]: [Interaction Model] build has failed.');
    world.imports[lastImportId].status = 'SUCCEEDED';
    if (mishap('ask is interrupted')) fail('Interrupted');
    note({ skillId, lastDeployHash: JSON.stringify(manifest) });
  }

  function listSkills() {
    const all = Object.entries(world.skills).flatMap(([skillId, { manifest, submitted, inReview }]) => {
      const names = Object.entries(manifest.publishingInformation.locales).map(([key, { name }]) => [
        key,
        name,
      ]);
      const statuses = {
        development: inReview ? 'CERTIFICATION' : 'DEVELOPMENT',
        certified: 'CERTIFIED',
        live: 'PUBLISHED',
      };
      return ['development', ...Object.keys(submitted ?? {})].map((stage) => ({
        skillId,
        stage,
        publicationStatus: statuses[stage],
        nameByLocale: Object.fromEntries(names),
      }));
    });
    const start = Number(values['next-token'] ?? 0);
    const end = start + PAGE_SIZE;
    print({ skills: all.slice(start, end), nextToken: end < all.length ? String(end) : undefined });
  }

  const skill = () => found(world.skills[values['skill-id']]);

  /** Gives the answer that the test has arranged for the utterance. */
  function profileNlu() {
    const { stage, locale, utterance } = values;
    skill();
    if (mishap('throttling')) refuse(429);
    if (!stage || !locale || !/^[a-z][a-z' ]*$/.test(utterance)) refuse(400);
    print(world.profiles[locale]?.[utterance] ?? refuse(400));
  }

  const operations = {
    'list-skills-for-vendor': listSkills,
    'get-import-status': () => print(found(world.imports[values['import-id']])),
    'get-skill-manifest': () =>
      print({
        manifest:
          values.stage === 'development' ? skill().manifest : found(skill().submitted?.[values.stage]),
      }),
    'profile-nlu': profileNlu,
    'get-skill-enablement-status': () => found(skill().enabled),
    'set-skill-enablement': () => Object.assign(skill(), { enabled: true }),
  };

  if (positionals[0] === 'deploy') {
    deploy();
  } else {
    begin(`ask ${positionals[1]}`);
    operations[positionals[1]]();
  }
}
