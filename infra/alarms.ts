import { CfnCondition, CfnParameter, Duration, Fn, type Stack } from 'aws-cdk-lib';
import { ComparisonOperator, Metric, Stats, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { CfnSubscription, Topic } from 'aws-cdk-lib/aws-sns';
import { METRIC_NAMESPACE, type METRIC_UNITS } from '../lambda/handlers/log.ts';
import { PARAMETERS, STACK_NAME } from './names.ts';

const PERIOD = Duration.minutes(5);
/** Twice what the longest search takes, and half of what Alexa allows. */
const SLOW_TURN_MS = 4000;

/** A metric that the handler writes to its log, in CloudWatch's embedded format. */
function skillMetric(metricName: keyof typeof METRIC_UNITS, statistic: string): Metric {
  return new Metric({ namespace: METRIC_NAMESPACE, metricName, statistic });
}

function addTopic(stack: Stack): Topic {
  const topic = new Topic(stack, 'AlarmTopic', { enforceSSL: true });
  // enforceSSL replaces the topic's default policy, which is what lets an account's alarms publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': stack.account } },
    }),
  );

  const email = new CfnParameter(stack, PARAMETERS.alarmEmail, {
    description: 'Where alarms are mailed; empty for nowhere',
    default: '',
  }).valueAsString;
  const subscription = new CfnSubscription(stack, 'AlarmMail', {
    topicArn: topic.topicArn,
    protocol: 'email',
    endpoint: email,
  });
  subscription.cfnOptions.condition = new CfnCondition(stack, 'HasAlarmEmail', {
    expression: Fn.conditionNot(Fn.conditionEquals(email, '')),
  });
  return topic;
}

export function addAlarms(stack: Stack, skill: IFunction): void {
  const notify = new SnsAction(addTopic(stack));
  const alarm = (name: string, metric: Metric, threshold: number, alarmDescription: string): void =>
    metric
      .with({ period: PERIOD })
      .createAlarm(stack, name, {
        alarmName: `${STACK_NAME}-${name}`,
        alarmDescription,
        threshold,
        comparisonOperator: ComparisonOperator.GREATER_THAN_OR_EQUAL_TO_THRESHOLD,
        evaluationPeriods: 1,
        // No data means that nobody is playing.
        treatMissingData: TreatMissingData.NOT_BREACHING,
      })
      .addAlarmAction(notify);

  alarm('Crashes', skill.metricErrors(), 1, 'The function failed or timed out, and Alexa had no reply.');
  // An apology is a successful invocation to Lambda, so the handler counts these itself.
  alarm('Faults', skillMetric('Faults', Stats.SUM), 1, 'The skill met a fault and apologised.');
  alarm('FunctionThrottles', skill.metricThrottles(), 1, 'Lambda turned a request away.');
  alarm('StoreThrottles', skillMetric('StoreThrottles', Stats.SUM), 1, 'DynamoDB turned a request away.');
  alarm('SlowReplies', skillMetric('TurnMilliseconds', Stats.p(99)), SLOW_TURN_MS, 'Replies are slow.');
}
