// Stands in for aws-cdk 2.1149: its flags, its messages, and what CloudFormation keeps between deployments.
import { parseArgs } from 'node:util';

export function cdk([command, ...args], { env, world, log, fail, begin }) {
  const options = {
    list: { long: { type: 'boolean' }, json: { type: 'boolean' } },
    bootstrap: {},
    deploy: {
      'require-approval': { type: 'string' },
      'import-existing-resources': { type: 'boolean' },
      parameters: { type: 'string', multiple: true },
    },
  }[command];
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const region = env.AWS_REGION;
  const place = `${world.awsAccount}/${region}`;

  begin(`cdk ${command}`);
  if (!world.built) fail('Cannot find asset at dist/lambda');

  if (command === 'list') {
    const account = world.awsAccount ?? 'unknown-account';
    const environment = { account, region, name: `aws://${account}/${region}` };
    if (env.CI) log('[Info] Under CI, the log is written to standard output too.');
    log(JSON.stringify([{ id: 'SpokenSolitaire', name: 'SpokenSolitaire', environment }], null, 2));
  } else if (command === 'bootstrap') {
    world.bootstrapped.push(positionals[0].replace('aws://', ''));
  } else {
    if (positionals[0] !== 'SpokenSolitaire') fail(`No stacks match the name(s) ${positionals}`);
    if (!world.bootstrapped.includes(place)) {
      fail("SSM parameter not found. Has the environment been bootstrapped? Please run 'cdk bootstrap'");
    }
    if (values['require-approval'] !== 'never') fail('A terminal (TTY) is not attached.');
    const hasOrphanTable = world.tables.includes(place) && !world.stacks[place];
    if (hasOrphanTable && !values['import-existing-resources']) fail('The table already exists.');
    if (!world.tables.includes(place)) world.tables.push(place);
    begin('stack update');
    const given = Object.fromEntries(values.parameters.map((pair) => pair.split('=')));
    const before = world.stacks[place];
    const stack = { Promotion: 'never', ...before, ...given };
    // The code at each address. The live version is published when it is first made and when its parameter changes.
    const live = before?.Promotion === stack.Promotion ? before.code[':live'] : world.code;
    world.stacks[place] = { ...stack, code: { '': world.code, ':development': world.code, ':live': live } };
  }
}
