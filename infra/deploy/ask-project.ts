import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { readJson, toJson } from './json.ts';
import { PACKAGE_FOLDER } from './skill-package.ts';

export const STATES_FILE = '.ask/ask-states.json';
const RESOURCES_FILE = 'ask-resources.json';
const FILE_FORMAT = '2020-03-31';

const State = v.looseObject({
  skillId: v.optional(v.string()),
  skillMetadata: v.optional(v.looseObject({ lastImportId: v.optional(v.string()) })),
});
const States = v.looseObject({ profiles: v.record(v.string(), State) });

function readStates(root: string): v.InferOutput<typeof States> {
  return existsSync(join(root, STATES_FILE))
    ? readJson(States, root, STATES_FILE)
    : { askcliStatesVersion: FILE_FORMAT, profiles: {} };
}

/** What the ASK CLI noted of its last upload from this checkout. */
export function readState(root: string, profile: string): v.InferOutput<typeof State> {
  return readStates(root).profiles[profile] ?? {};
}

/**
 * Tells `ask deploy` what to upload, and to which skill; with no id it makes a new one.
 * Neither file is committed: both name the deployer's profile, and `ask` rewrites them on every run.
 */
export function writeProject(root: string, profile: string, skillId: string | undefined): void {
  const resources = { [profile]: { skillMetadata: { src: `./${PACKAGE_FOLDER}` } } };
  writeFileSync(
    join(root, RESOURCES_FILE),
    toJson({ askcliResourcesVersion: FILE_FORMAT, profiles: resources }),
  );

  const states = readStates(root);
  const profiles = { ...states.profiles, [profile]: { ...states.profiles[profile], skillId } };
  mkdirSync(dirname(join(root, STATES_FILE)), { recursive: true });
  writeFileSync(join(root, STATES_FILE), toJson({ ...states, profiles }));
}
