import { fileURLToPath } from 'node:url';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { SkillStack } from './stack.ts';

const app = new App();
new SkillStack(app, {
  bundleFolder:
    app.node.tryGetContext('bundleFolder') ?? fileURLToPath(new URL('../dist/lambda', import.meta.url)),
  // `cdk` sets these from the credentials that it found, and `cdk list` then shows whose they are.
  env: { account: process.env.CDK_DEFAULT_ACCOUNT, region: process.env.CDK_DEFAULT_REGION },
});
Validations.of(app).addPlugins(new AwsSolutionsChecks(app, { verbose: true }));
app.synth();
