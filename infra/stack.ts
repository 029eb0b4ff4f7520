import {
  CfnOutput,
  CfnParameter,
  Duration,
  RemovalPolicy,
  Stack,
  type StackProps,
  Validations,
} from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Alias,
  Architecture,
  Code,
  type IVersion,
  Function as LambdaFunction,
  Runtime,
  Version,
} from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { addAlarms } from './alarms.ts';
import { type AliasName, PARAMETERS, RESOURCE_NAME, SKILL_ID_PATTERN, STACK_NAME } from './names.ts';

/** Lambda's share of a processor follows its memory. This much buys the one whole core that a search uses. */
const ONE_CORE_MB = 1769;
/** Alexa gives up after this long, so a longer run would be heard by nobody. */
const ALEXA_WAITS = Duration.seconds(8);

// docs/privacy.md promises players these two periods.
const BACKUP_DAYS = 35;
const LOG_RETENTION = RetentionDays.ONE_MONTH;

const STORE_ACTIONS = ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:DeleteItem', 'dynamodb:Query'];

interface SkillStackProps extends StackProps {
  /** The folder that holds the built index.mjs. */
  readonly bundleFolder: string;
}

export class SkillStack extends Stack {
  constructor(scope: Construct, { bundleFolder, ...props }: SkillStackProps) {
    super(scope, STACK_NAME, { description: 'The Spoken Solitaire skill and its saved games', ...props });

    const skillId = new CfnParameter(this, PARAMETERS.skillId, {
      description: 'The one Alexa skill that may call the function',
      allowedPattern: SKILL_ID_PATTERN.source,
    }).valueAsString;

    const promotion = new CfnParameter(this, PARAMETERS.promotion, {
      description: 'When the live alias last moved. A new value moves it to the code being deployed',
      default: 'never',
    }).valueAsString;
    const description = `Last promoted: ${promotion}`;

    const saves = new Table(this, 'Saves', {
      tableName: RESOURCE_NAME,
      partitionKey: { name: 'pk', type: AttributeType.STRING },
      sortKey: { name: 'sk', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      // Only rooms have it.
      timeToLiveAttribute: 'expires',
      pointInTimeRecoverySpecification: {
        pointInTimeRecoveryEnabled: true,
        recoveryPeriodInDays: BACKUP_DAYS,
      },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });

    const logGroup = new LogGroup(this, 'Logs', {
      logGroupName: `/aws/lambda/${RESOURCE_NAME}`,
      retention: LOG_RETENTION,
      removalPolicy: RemovalPolicy.DESTROY,
    });

    // The role that the CDK would supply may write to every log group in the account.
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    logGroup.grantWrite(role);
    saves.grant(role, ...STORE_ACTIONS);

    const skill = new LambdaFunction(this, 'Skill', {
      functionName: RESOURCE_NAME,
      // Lambda publishes no version of an unchanged function, so each promotion changes this.
      description,
      code: Code.fromAsset(bundleFolder),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: ONE_CORE_MB,
      timeout: ALEXA_WAITS,
      environment: { TABLE_NAME: saves.tableName, SKILL_ID: skillId },
      role,
      logGroup,
    });
    const alias = (aliasName: AliasName, version: IVersion): Alias =>
      new Alias(this, aliasName, { aliasName, version });
    const development = alias('development', skill.latestVersion);
    // CloudFormation publishes this anew only when its description changes, whatever happens to the code.
    const live = alias('live', new Version(this, 'Promoted', { lambda: skill, description }));
    // Each address has a policy of its own. A skill published before the aliases calls the bare function.
    for (const address of [skill, development, live]) {
      address.addPermission('Alexa', {
        principal: new ServicePrincipal('alexa-appkit.amazon.com'),
        eventSourceToken: skillId,
      });
    }
    Validations.of(skill).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'Node.js 24 is the newest runtime that the CDK lists as available in every region.',
    });

    addAlarms(this, skill);
    new CfnOutput(this, 'Endpoint', { value: skill.functionArn });
  }
}
