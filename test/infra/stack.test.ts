import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Match, Template } from 'aws-cdk-lib/assertions';
import { AwsSolutionsChecks } from 'cdk-nag';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { endpointAt } from '../../infra/deploy/endpoint.ts';
import { ACCOUNT, PROJECT, readJson } from './checkout.ts';

const SKILL_ID = { Ref: 'SkillId' };
const folder = mkdtempSync(join(tmpdir(), 'spoken-solitaire-stack-'));
let template: Template;
let nagReports: unknown[];

// Runs the app as `cdk` would, around a bundle of one line.
beforeAll(async () => {
  const bundleFolder = join(folder, 'bundle');
  mkdirSync(bundleFolder);
  writeFileSync(join(bundleFolder, 'index.mjs'), 'export const handler = async () => ({});');
  vi.stubEnv('CDK_OUTDIR', join(folder, 'out'));
  vi.stubEnv('CDK_CONTEXT_JSON', JSON.stringify({ bundleFolder }));
  vi.stubEnv('CDK_DEFAULT_ACCOUNT', ACCOUNT);
  vi.stubEnv('CDK_DEFAULT_REGION', 'eu-west-1');
  const validate = vi.spyOn(AwsSolutionsChecks.prototype, 'validate');
  await import(join(PROJECT, readJson(PROJECT, 'cdk.json').app.split(' ').at(-1)));
  nagReports = validate.mock.results.map(({ value }) => value);
  template = Template.fromJSON(readJson(folder, 'out/SpokenSolitaire.template.json'));
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function only(type) {
  const found = Object.entries(template.findResources(type));
  expect(found).toHaveLength(1);
  const [[id, resource]] = found;
  return { id, ...resource };
}

describe('the stack', () => {
  it('passes cdk-nag', () => {
    expect(nagReports).toMatchObject([{ success: true, violations: [] }]);
  });

  it('tells `cdk list` whose account it is in', () => {
    expect(readJson(folder, 'out/manifest.json').artifacts.SpokenSolitaire.environment).toBe(
      `aws://${ACCOUNT}/eu-west-1`,
    );
  });

  it('gives the function a whole core and all the time that Alexa waits', () => {
    expect(only('AWS::Lambda::Function').Properties).toMatchObject({
      Handler: 'index.handler',
      Runtime: 'nodejs24.x',
      Architectures: ['arm64'],
      MemorySize: 1769,
      Timeout: 8,
      Environment: { Variables: { SKILL_ID, TABLE_NAME: { Ref: only('AWS::DynamoDB::Table').id } } },
      LoggingConfig: { LogGroup: { Ref: only('AWS::Logs::LogGroup').id } },
    });
  });

  it('puts the function at the address that the manifest is given', () => {
    const name = only('AWS::Lambda::Function').Properties.FunctionName;
    expect(endpointAt({ account: ACCOUNT, region: 'eu-west-1' })).toBe(
      `arn:aws:lambda:eu-west-1:${ACCOUNT}:function:${name}`,
    );
  });

  it('moves the development alias with the code, and the live one only with a promotion', () => {
    const skill = only('AWS::Lambda::Function');
    const version = only('AWS::Lambda::Version');
    const Description = { 'Fn::Join': ['', ['Last promoted: ', { Ref: 'Promotion' }]] };
    // Any other property, or a hash of the code in the id, would let a plain deployment replace the version.
    expect(version.Properties).toEqual({ FunctionName: { Ref: skill.id }, Description });
    expect(version.id).toBe('Promoted1D84AAD5');
    expect(skill.Properties.Description).toEqual(Description);
    expect(
      Object.values(template.findResources('AWS::Lambda::Alias')).map(({ Properties }) => Properties),
    ).toEqual([
      { Name: 'development', FunctionName: { Ref: skill.id }, FunctionVersion: '$LATEST' },
      {
        Name: 'live',
        FunctionName: { Ref: skill.id },
        FunctionVersion: { 'Fn::GetAtt': [version.id, 'Version'] },
      },
    ]);
  });

  it('admits one skill at each address, whose id cannot be left out', () => {
    const aliases = Object.keys(template.findResources('AWS::Lambda::Alias')).map((Ref) => ({ Ref }));
    expect(Object.values(template.findResources('AWS::Lambda::Permission'))).toMatchObject(
      [{ 'Fn::GetAtt': [only('AWS::Lambda::Function').id, 'Arn'] }, ...aliases].map((FunctionName) => ({
        Properties: { FunctionName, Principal: 'alexa-appkit.amazon.com', EventSourceToken: SKILL_ID },
      })),
    );
    const { Default, AllowedPattern } = template.toJSON().Parameters.SkillId;
    expect(Default).toBeUndefined();
    expect('').not.toMatch(new RegExp(AllowedPattern));
    expect('amzn1.ask.skill.00000000-aaaa-4bbb-8ccc-123456789def').toMatch(new RegExp(AllowedPattern));
  });

  it('keeps the saved games whatever happens to the rest', () => {
    expect(only('AWS::DynamoDB::Table')).toMatchObject({
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        TableName: 'spoken-solitaire',
        BillingMode: 'PAY_PER_REQUEST',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        KeySchema: [
          { AttributeName: 'pk', KeyType: 'HASH' },
          { AttributeName: 'sk', KeyType: 'RANGE' },
        ],
        AttributeDefinitions: [
          { AttributeName: 'pk', AttributeType: 'S' },
          { AttributeName: 'sk', AttributeType: 'S' },
        ],
      },
    });
  });

  it('lets the function use its own table and log, and nothing else', () => {
    const arnOf = (type) => ({ 'Fn::GetAtt': [only(type).id, 'Arn'] });
    expect(Object.keys(only('AWS::IAM::Role').Properties)).toEqual(['AssumeRolePolicyDocument']);
    expect(only('AWS::IAM::Policy').Properties.PolicyDocument.Statement).toEqual([
      {
        Effect: 'Allow',
        Action: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        Resource: arnOf('AWS::Logs::LogGroup'),
      },
      {
        Effect: 'Allow',
        Action: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:DeleteItem', 'dynamodb:Query'],
        Resource: [arnOf('AWS::DynamoDB::Table')],
      },
    ]);
  });

  it('keeps backups and logs for as long as the privacy statement says', () => {
    const statement = readFileSync(join(PROJECT, 'docs/privacy.md'), 'utf8');
    const { RecoveryPeriodInDays } = only('AWS::DynamoDB::Table').Properties.PointInTimeRecoverySpecification;
    expect(statement).toContain(`Backups are kept for ${RecoveryPeriodInDays} days`);
    expect(statement).toContain(
      `Logs are kept for ${only('AWS::Logs::LogGroup').Properties.RetentionInDays} days`,
    );
  });
});

describe('the alarms', () => {
  it.each([
    ['AWS/Lambda', 'Errors', { Statistic: 'Sum', Threshold: 1 }],
    ['AWS/Lambda', 'Throttles', { Statistic: 'Sum', Threshold: 1 }],
    ['SpokenSolitaire', 'Faults', { Statistic: 'Sum', Threshold: 1, Dimensions: Match.absent() }],
    ['SpokenSolitaire', 'StoreThrottles', { Statistic: 'Sum', Threshold: 1, Dimensions: Match.absent() }],
    [
      'SpokenSolitaire',
      'TurnMilliseconds',
      { ExtendedStatistic: 'p99', Threshold: 4000, Dimensions: Match.absent() },
    ],
  ])('watch %s %s', (Namespace, MetricName, measure) => {
    template.hasResourceProperties('AWS::CloudWatch::Alarm', {
      Namespace,
      MetricName,
      ...measure,
      ComparisonOperator: 'GreaterThanOrEqualToThreshold',
      TreatMissingData: 'notBreaching',
      AlarmActions: [{ Ref: only('AWS::SNS::Topic').id }],
    });
  });

  it('may publish to their topic, which mails an address only if one is given', () => {
    expect(only('AWS::SNS::TopicPolicy').Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: 'Allow',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
        Condition: { StringEquals: { 'aws:SourceAccount': ACCOUNT } },
      }),
    );
    const { Condition, Properties } = only('AWS::SNS::Subscription');
    expect(Properties.Endpoint).toEqual({ Ref: 'AlarmEmail' });
    template.hasCondition(Condition, { 'Fn::Not': [{ 'Fn::Equals': [{ Ref: 'AlarmEmail' }, ''] }] });
  });
});
