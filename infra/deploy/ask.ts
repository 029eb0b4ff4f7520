import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { type CommandLine, parseJson, query, type Result, runOrStop, type Shell, Stop } from './shell.ts';
import type { Addresses } from './skill-package.ts';

const ENVIRONMENT_PROFILE = '__ENVIRONMENT_ASK_PROFILE__';
const STATUS = { badRequest: 400, notFound: 404, throttled: 429 } as const;
const THROTTLED_PAUSES_MS = [0, 2000, 10_000, 30_000];

const Skill = v.object({
  skillId: v.string(),
  stage: v.optional(v.string(), 'development'),
  publicationStatus: v.optional(v.string()),
  nameByLocale: v.optional(v.record(v.string(), v.string()), {}),
});
export type Skill = v.InferOutput<typeof Skill>;
const SkillPage = v.object({ skills: v.optional(v.array(Skill), []), nextToken: v.nullish(v.string()) });
const Import = v.object({
  status: v.string(),
  skill: v.optional(v.object({ skillId: v.optional(v.string()) })),
});
const Policies = v.record(v.string(), v.object({ privacyPolicyUrl: v.optional(v.string()) }));
const Custom = v.object({ endpoint: v.optional(v.object({ uri: v.optional(v.string()) })) });
const StoredManifest = v.object({
  manifest: v.object({
    apis: v.optional(v.object({ custom: v.optional(Custom) })),
    privacyAndCompliance: v.optional(v.object({ locales: v.optional(Policies) })),
  }),
});
const Slots = v.record(v.string(), v.object({ value: v.nullish(v.string()) }));
const Profile = v.object({
  sessionEnded: v.nullish(v.boolean()),
  selectedIntent: v.nullish(v.object({ name: v.string(), slots: v.nullish(Slots) })),
});
/** What Alexa made of an utterance. */
export type Profile = v.InferOutput<typeof Profile>;

/** `ask` reports the status as a JSON field or inside a sentence, depending on its version. */
function failedWith({ ok, output }: Result, status: number): boolean {
  return !ok && new RegExp(`status ?code\\W+${status}`, 'i').test(output);
}

/** The profile that `ask` picks when it is not told one. */
function usualProfile(env: NodeJS.ProcessEnv): string {
  const hasAws = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY;
  const hasAlexa = env.ASK_VENDOR_ID && (env.ASK_REFRESH_TOKEN || env.ASK_ACCESS_TOKEN);
  return hasAws && hasAlexa ? ENVIRONMENT_PROFILE : env.ASK_DEFAULT_PROFILE || 'default';
}

function onSkill(operation: string, skillId: string, stage = 'development'): string[] {
  return [operation, '--skill-id', skillId, '--stage', stage];
}

/** The Alexa developer account, through the ASK CLI. */
export class Ask {
  readonly profile: string;
  readonly #shell: Shell;
  readonly #profileFlag: readonly string[];

  constructor(shell: Shell, profile: string | undefined) {
    this.profile = profile ?? usualProfile(shell.env);
    this.#shell = shell;
    this.#profileFlag = profile ? ['--profile', profile] : [];
  }

  /** Without --ignore-hash, `ask` skips a package that it has sent before, whatever became of it since. */
  uploadCommand(): CommandLine {
    return ['ask', 'deploy', '--target', 'skill-metadata', '--ignore-hash', ...this.#profileFlag];
  }

  enableCommand(skillId: string): CommandLine {
    return this.#smapi(onSkill('set-skill-enablement', skillId));
  }

  /** An upload with --target does not enable the skill, as a plain `ask deploy` would. */
  async enable(skillId: string): Promise<void> {
    const enabled = await this.#query(onSkill('get-skill-enablement-status', skillId));
    if (!enabled.ok) await runOrStop(this.#shell, this.enableCommand(skillId));
  }

  /** A skill appears once for each of its stages. */
  async listSkills(nextToken?: string): Promise<Skill[]> {
    const result = await this.#query([
      'list-skills-for-vendor',
      ...(nextToken ? ['--next-token', nextToken] : []),
    ]);
    if (!result.ok) {
      const configure = ['ask', 'configure', ...this.#profileFlag].join(' ');
      throw new Stop(
        `${result.output.trim()}\n\nCould not reach the Alexa developer account of the profile "${this.profile}". ` +
          `Sign in with \`${configure}\`.`,
      );
    }
    const page = parseJson(SkillPage, result.stdout, 'the list of skills');
    return [...page.skills, ...(page.nextToken ? await this.listSkills(page.nextToken) : [])];
  }

  /** Undefined once Alexa has forgotten the upload. */
  async importStatus(importId: string): Promise<v.InferOutput<typeof Import> | undefined> {
    const result = await this.#query(['get-import-status', '--import-id', importId]);
    if (failedWith(result, STATUS.notFound)) return undefined;
    return answer(Import, result, 'the state of the last upload');
  }

  async addressesOf(skillId: string, stage?: string): Promise<Addresses> {
    const result = await this.#query(onSkill('get-skill-manifest', skillId, stage));
    const { apis, privacyAndCompliance } = answer(
      StoredManifest,
      result,
      `the manifest of ${skillId}`,
    ).manifest;
    const policies = Object.values(privacyAndCompliance?.locales ?? {});
    return {
      endpoint: apis?.custom?.endpoint?.uri,
      privacyUrl: policies.map((policy) => policy.privacyPolicyUrl).find(Boolean),
    };
  }

  /** Undefined if Alexa will not take the utterance. */
  async profileNlu(skillId: string, locale: string, utterance: string): Promise<Profile | undefined> {
    const args = [...onSkill('profile-nlu', skillId), '--locale', locale, '--utterance', utterance];
    let result = await this.#query(args);
    for (const pause of THROTTLED_PAUSES_MS) {
      if (!failedWith(result, STATUS.throttled)) break;
      await sleep(pause);
      result = await this.#query(args);
    }
    if (failedWith(result, STATUS.badRequest)) return undefined;
    return answer(Profile, result, `what Alexa makes of "${utterance}"`);
  }

  #smapi(args: readonly string[]): CommandLine {
    return ['ask', 'smapi', ...args, ...this.#profileFlag];
  }

  #query(args: readonly string[]): Promise<Result> {
    return query(this.#shell, this.#smapi(args));
  }
}

function answer<S extends v.GenericSchema>(schema: S, result: Result, subject: string): v.InferOutput<S> {
  if (!result.ok) throw new Stop(`${result.output.trim()}\n\nCould not fetch ${subject}. Try again.`);
  return parseJson(schema, result.stdout, subject);
}
