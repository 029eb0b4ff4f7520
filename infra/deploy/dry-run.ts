import { Ask } from './ask.ts';
import { readState } from './ask-project.ts';
import { stackCommand } from './cdk.ts';
import { firstRegion } from './endpoint.ts';
import type { Options } from './options.ts';
import { type CommandLine, type Shell, say } from './shell.ts';
import { PACKAGE_FOLDER, readSkillPackage } from './skill-package.ts';
import { BUILD_COMMAND, heading } from './steps.ts';
import { missingTools } from './tools.ts';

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
