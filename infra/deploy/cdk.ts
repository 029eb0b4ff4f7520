import { PARAMETERS, STACK_NAME } from '../names.ts';
import type { Home, Region } from './endpoint.ts';
import type { Options } from './options.ts';
import { type CommandLine, failure, query, runOrStop, type Shell, Stop, say } from './shell.ts';

/** Searched for, not parsed: under CI, `cdk` mixes its log into the JSON. With no credentials it is not a number. */
const ACCOUNT = /"account":\s*"(\d{12})"/;
/** How `cdk deploy` says that its own bucket and roles are absent, or too old. */
const NEEDS_BOOTSTRAP = /run 'cdk bootstrap'|bootstrapped\?/;

function inRegion(shell: Shell, region: Region): Shell {
  return { ...shell, env: { ...shell.env, AWS_REGION: region } };
}

/** Asks `cdk`, so that the credentials checked are the ones that it will deploy with. */
export async function findAccount(shell: Shell, region: Region): Promise<string> {
  const result = await query(inRegion(shell, region), ['cdk', 'list', '--long', '--json']);
  if (!result.ok) throw new Stop(`${result.output.trim()}\n\nThe stack could not be synthesized.`);
  const account = ACCOUNT.exec(result.stdout)?.[1];
  if (account) return account;
  throw new Stop(
    'No working AWS credentials were found. Sign in with `aws configure` or `aws sso login`, ' +
      'or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
  );
}

export function stackCommand(skillId: string, { alarmEmail, promote }: Options): CommandLine {
  return [
    'cdk',
    'deploy',
    STACK_NAME,
    '--require-approval',
    'never',
    // The table outlives a destroyed or rolled-back stack. This takes it back instead of failing on its name.
    '--import-existing-resources',
    '--parameters',
    `${PARAMETERS.skillId}=${skillId}`,
    ...(alarmEmail ? ['--parameters', `${PARAMETERS.alarmEmail}=${alarmEmail}`] : []),
    ...(promote ? ['--parameters', `${PARAMETERS.promotion}=${new Date().toISOString()}`] : []),
  ];
}

/** Bootstraps only when `cdk` asks for it, since other projects in the account share what that changes. */
export async function deployStack(
  shell: Shell,
  { account, region }: Home,
  command: CommandLine,
): Promise<void> {
  const regional = inRegion(shell, region);
  const attempt = await shell.run(regional, command);
  if (attempt.ok) return;
  if (!NEEDS_BOOTSTRAP.test(attempt.output)) throw failure(command);
  say(shell, `Bootstrapping the CDK in ${region}, then trying again.`);
  await runOrStop(regional, ['cdk', 'bootstrap', `aws://${account}/${region}`]);
  await runOrStop(regional, command);
}
