// Stands in for ask-cli 2.30 and for Alexa behind it: the files it reads and writes, and what is refused.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { begin, fail, mishap, readJson, world } from './world.mjs';

const STATES = '.ask/ask-states.json';
const PAGE_SIZE = 2;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    profile: text,
    target: text,
    stage: text,
    'skill-id': text,
    'import-id': text,
    'next-token': text,
    'ignore-hash': { type: 'boolean' },
  },
});
const { env } = process;
const fromEnvironment = env.ASK_VENDOR_ID && env.ASK_REFRESH_TOKEN && env.AWS_ACCESS_KEY_ID;
const profile =
  values.profile ??
  (fromEnvironment ? '__ENVIRONMENT_ASK_PROFILE__' : (env.ASK_DEFAULT_PROFILE ?? 'default'));
if (!world.askProfiles.includes(profile))
  fail(`[Error]: Can't resolve profile [${profile}] as it doesn't exist.`);

const print = (body) => console.log(JSON.stringify(body, null, 2));
const found = (thing) => thing ?? fail('[Error]: { "message": "Request failed with status code 404" }');

function checkPackage(folder, manifest, skillId) {
  for (const [locale, listing] of Object.entries(manifest.publishingInformation.locales)) {
    const icons = [listing.smallIconUri, listing.largeIconUri].map((uri) => uri.replace('file://', ''));
    for (const file of [`interactionModels/custom/${locale}.json`, ...icons]) {
      if (!existsSync(join(folder, file))) fail(`[Error]: The package has no ${file}.`);
    }
  }
  if (manifest.events && !manifest.events.endpoint) fail('[Error]: events has no endpoint.');
  for (const { uri } of [manifest.apis.custom.endpoint, manifest.events?.endpoint].filter(Boolean)) {
    const [, , , region, account] = uri.split(':');
    const admitted = world.stacks[`${account}/${region}`]?.SkillId;
    if (!skillId || admitted !== skillId) fail(`[Error]: The trigger setting for ${uri} is invalid.`);
  }
}

function deploy() {
  if (values.target !== 'skill-metadata') fail('[Error]: There is no code in this project.');
  const folder = readJson('ask-resources.json').profiles[profile].skillMetadata.src;
  const states = existsSync(STATES) ? readJson(STATES) : { profiles: {} };
  const note = (change) => {
    states.profiles[profile] = { ...states.profiles[profile], ...change };
    mkdirSync('.ask', { recursive: true });
    writeFileSync(STATES, JSON.stringify(states));
  };
  const { skillId: oldId, lastDeployHash } = states.profiles[profile] ?? {};
  begin(oldId ? 'ask update' : 'ask create');
  const { manifest } = readJson(join(folder, 'skill.json'));
  if (!values['ignore-hash'] && lastDeployHash === JSON.stringify(manifest)) return;
  if (oldId && mishap('update is dropped')) return;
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
  const all = Object.entries(world.skills).flatMap(([skillId, { manifest, stages = ['development'] }]) => {
    const names = Object.entries(manifest.publishingInformation.locales).map(([key, { name }]) => [
      key,
      name,
    ]);
    return stages.map((stage) => ({ skillId, stage, nameByLocale: Object.fromEntries(names) }));
  });
  const start = Number(values['next-token'] ?? 0);
  const end = start + PAGE_SIZE;
  print({ skills: all.slice(start, end), nextToken: end < all.length ? String(end) : undefined });
}

const skill = () => found(world.skills[values['skill-id']]);
const operations = {
  'list-skills-for-vendor': listSkills,
  'get-import-status': () => print(found(world.imports[values['import-id']])),
  'get-skill-manifest': () => print({ manifest: skill().manifest }),
  'get-skill-enablement-status': () => found(skill().enabled),
  'set-skill-enablement': () => Object.assign(skill(), { enabled: true }),
};

if (positionals[0] === 'deploy') {
  deploy();
} else {
  begin(`ask ${positionals[1]}`);
  operations[positionals[1]]();
}
