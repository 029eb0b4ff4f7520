import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { readJson, Stop, toJson } from './shell.ts';

export const PACKAGE_FOLDER = 'skill-package';
const MANIFEST_FILE = 'skill.json';
const PACKAGED = 'file://';

const Listing = v.looseObject({ name: v.string(), smallIconUri: v.string(), largeIconUri: v.string() });
const ManifestFile = v.object({
  manifest: v.looseObject({
    publishingInformation: v.looseObject({ locales: v.record(v.string(), Listing) }),
    privacyAndCompliance: v.looseObject({
      locales: v.optional(v.record(v.string(), v.looseObject({}))),
    }),
    apis: v.looseObject({ custom: v.looseObject({}) }),
    events: v.looseObject({}),
  }),
});
type Manifest = v.InferOutput<typeof ManifestFile>['manifest'];

export interface SkillPackage {
  readonly manifest: Manifest;
  /** What the skill is called, in any of its locales. */
  readonly names: readonly string[];
  /** From a path in the project to its path in the package. */
  readonly files: ReadonlyMap<string, string>;
}

/** What skill.json cannot say, because it differs for each deployer. */
export interface Addresses {
  readonly endpoint: string | undefined;
  readonly privacyUrl: string | undefined;
}

function requireFile(root: string, path: string): void {
  if (!existsSync(join(root, path))) throw new Stop(`The skill package needs ${path}, which is missing.`);
}

/** Reads the manifest and checks that all it refers to is there. */
export function readSkillPackage(root: string): SkillPackage {
  requireFile(root, MANIFEST_FILE);
  const { manifest } = readJson(ManifestFile, root, MANIFEST_FILE);
  const listings = Object.entries(manifest.publishingInformation.locales);
  const files = new Map<string, string>();
  for (const [locale, { smallIconUri, largeIconUri }] of listings) {
    files.set(`models/${locale}.json`, `interactionModels/custom/${locale}.json`);
    for (const uri of [smallIconUri, largeIconUri].filter((icon) => icon.startsWith(PACKAGED))) {
      const path = uri.slice(PACKAGED.length);
      files.set(path, path);
    }
  }
  for (const path of files.keys()) requireFile(root, path);
  return { manifest, names: listings.map(([, listing]) => listing.name), files };
}

function addressed(manifest: Manifest, { endpoint: uri, privacyUrl }: Addresses): object {
  const { apis, events, privacyAndCompliance: privacy, publishingInformation } = manifest;
  const endpoint = uri ? { uri } : undefined;
  const policies = Object.keys(publishingInformation.locales).map((locale) => [
    locale,
    { ...privacy.locales?.[locale], privacyPolicyUrl: privacyUrl },
  ]);
  return {
    ...manifest,
    privacyAndCompliance: privacyUrl ? { ...privacy, locales: Object.fromEntries(policies) } : privacy,
    apis: { ...apis, custom: { ...apis.custom, endpoint } },
    // Alexa refuses events that have nowhere to go.
    events: endpoint && { ...events, endpoint },
  };
}

/** Writes the folder that `ask deploy` uploads, in place of any earlier one. */
export function layOut(root: string, { manifest, files }: SkillPackage, addresses: Addresses): void {
  const folder = join(root, PACKAGE_FOLDER);
  rmSync(folder, { recursive: true, force: true });
  for (const [source, target] of files) cpSync(join(root, source), join(folder, target));
  writeFileSync(join(folder, MANIFEST_FILE), toJson({ manifest: addressed(manifest, addresses) }));
}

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
