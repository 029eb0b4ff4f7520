import { Ask } from './ask.ts';
import { deployStack, findAccount, stackCommand } from './cdk.ts';
import { changingEndpoints, endpointAt, firstRegion, type Home } from './endpoint.ts';
import { type ExistingSkill, findSkill } from './existing-skill.ts';
import type { Options } from './options.ts';
import { type CommandLine, failure, missingTools, runOrStop, type Shell, Stop, say } from './shell.ts';
import { layOut, PACKAGE_FOLDER, readSkillPackage, readState, writeProject } from './skill-package.ts';

/** The order is Alexa's: the function admits only one skill id, and Alexa accepts only a function that admits it. */
const STEPS = {
  find: 'Look for the skill in the Alexa developer account',
  build: 'Build the bundle and check the AWS credentials',
  create: 'Create the skill with no endpoint, unless it exists',
  stack: 'Deploy the stack, bootstrapping the CDK if it asks',
  upload: 'Upload the models and the manifest, with the endpoint',
  enable: 'Enable the skill for testing',
};

export const BUILD_COMMAND: CommandLine = ['npm', 'run', 'build'];

export function heading(step: keyof typeof STEPS): string {
  const names = Object.keys(STEPS);
  return `[${names.indexOf(step) + 1}/${names.length}] ${STEPS[step]}`;
}

/** A skill stays where it is: a stack anywhere else would start every player from nothing. */
async function chooseHome(shell: Shell, options: Options, present: Home | undefined): Promise<Home> {
  const region = options.region ?? present?.region ?? firstRegion(shell.env);
  const account = await findAccount(shell, region);
  if (present && (present.account !== account || present.region !== region)) {
    throw new Stop(
      `The skill's saved games are in AWS account ${present.account}, ${present.region}, and deploying to ` +
        `${account}, ${region} would leave them behind. Use that account's credentials, with no --region.`,
    );
  }
  return { account, region };
}

/** Publishing copies the manifest as it stands, so a skill submitted with no promotion is not behind `live`. */
async function playersEndpointAmong(
  ask: Ask,
  skill: ExistingSkill,
  endpoints: readonly string[],
): Promise<string | undefined> {
  for (const stage of skill.submittedStages) {
    const { endpoint } = await ask.addressesOf(skill.id, stage);
    if (endpoint && endpoints.includes(endpoint)) return endpoint;
  }
  return undefined;
}

/** Each run asks Alexa how far the last one got, so it can follow a failure at any step, from any checkout. */
export async function deploy(shell: Shell, options: Options): Promise<void> {
  const { root } = shell;
  const missing = missingTools(shell);
  if (missing.length > 0) throw new Stop(missing.join('\n'));
  const skillPackage = readSkillPackage(root);
  const ask = new Ask(shell, options.askProfile);

  say(shell, heading('find'));
  const existing = await findSkill(ask, { root, names: skillPackage.names, chosenId: options.skillId });
  const privacyUrl = options.privacyUrl ?? existing?.privacyUrl;
  const upload = (id: string | undefined, endpoint: string | undefined): Promise<void> => {
    layOut(root, skillPackage, { endpoint, privacyUrl });
    writeProject(root, ask.profile, id);
    return runOrStop(shell, ask.uploadCommand());
  };

  say(shell, heading('build'));
  await runOrStop(shell, BUILD_COMMAND);
  const home = await chooseHome(shell, options, existing?.home);
  const exposed = existing && (await playersEndpointAmong(ask, existing, changingEndpoints(home)));
  if (exposed && !options.promote) {
    throw new Stop(
      `The published or submitted skill answers from ${exposed}, so any deployment changes its code. ` +
        'To give players this code, add --promote. Then submit the skill again, which puts it behind the live alias.',
    );
  }
  say(shell, `Deploying to AWS account ${home.account}, ${home.region}.`);

  say(shell, heading('create'));
  if (!existing) await upload(undefined, undefined);
  const skillId = existing?.id ?? readState(root, ask.profile).skillId;
  if (!skillId) throw failure(ask.uploadCommand());
  say(shell, `The skill is ${skillId}.`);

  say(shell, heading('stack'));
  await deployStack(shell, home, stackCommand(skillId, options));

  say(shell, heading('upload'));
  if (existing?.inReview) {
    say(shell, 'Skipped: Amazon is reviewing the skill. Deploy again once it has finished.');
  } else {
    const endpoint = endpointAt(home, options.promote ? 'live' : 'development');
    await upload(skillId, endpoint);
    if ((await ask.addressesOf(skillId)).endpoint !== endpoint) {
      throw new Stop(`Alexa did not keep the endpoint ${endpoint}. Deploy again with the same options.`);
    }
  }

  say(shell, heading('enable'));
  await ask.enable(skillId);

  say(shell, `Deployed. Say "Alexa, open ${skillPackage.names[0]}".`);
  say(
    shell,
    options.promote
      ? 'This code is now live. To publish its manifest and models, submit the skill before you deploy again.'
      : 'The live code is unchanged. To change it, and before you submit the skill, deploy with --promote.',
  );
  if (options.alarmEmail)
    say(shell, `Alarms reach ${options.alarmEmail} once it has confirmed the mail from AWS.`);
  if (!privacyUrl)
    say(shell, 'Before you submit the skill, publish docs/privacy.md and deploy with --privacy-url.');
}

/** Says what a deployment would do. It reads the project's files, starts no program and writes no file. */
export function dryRun(shell: Shell, options: Options): void {
  const { files } = readSkillPackage(shell.root);
  const ask = new Ask(shell, options.askProfile);
  const knownId = options.skillId ?? readState(shell.root, ask.profile).skillId;
  const skillId = knownId ?? '<skill id>';
  const region = options.region ?? `the skill's own region, or ${firstRegion(shell.env)} if it has none yet`;
  const note = (text: string): string => `      ${text}`;
  const command = (words: CommandLine): string => note(`$ ${words.join(' ')}`);

  const lines = [
    heading('find'),
    note(`with the ASK profile "${ask.profile}"`),
    heading('build'),
    command(BUILD_COMMAND),
    heading('create'),
    knownId ? note(`skipped: the skill is ${knownId}`) : command(ask.uploadCommand()),
    heading('stack'),
    note(`in ${region}`),
    command(stackCommand(skillId, options)),
    heading('upload'),
    ...['skill.json', ...files.values()].map((path) => note(`${PACKAGE_FOLDER}/${path}`)),
    note(`endpoint: the alias ${options.promote ? 'live, moved to this code' : 'development'}`),
    note(`privacy policy: ${options.privacyUrl ?? 'the one that the skill has, if any'}`),
    command(ask.uploadCommand()),
    heading('enable'),
    command(ask.enableCommand(skillId)),
    '',
    ...missingTools(shell),
    'This was a dry run: nothing was changed, and no credentials were checked.',
  ];
  for (const line of lines) say(shell, line);
}
