import {
  CurrencyField,
  DayField,
  enumType,
  FloatField,
  IntField,
  Money,
  MoneyField,
  nullable,
  ObjectType,
  TextField,
  TimeField,
} from '@parley/kit';
import { periods, timeSteps, type Currency } from '@parley/schema';
import { Arg, Field, Int } from 'type-graphql';

export const PeriodEnum = enumType(
  'ReportingPeriod',
  periods,
  "In the platform's time zone. A number of days or months includes the present one.",
);
export const PeriodArg = () =>
  Arg('period', () => PeriodEnum, { defaultValue: 'ALL_TIME', description: 'The period.' });

export const FirstArg = (defaultValue: number) =>
  Arg('first', () => Int, { defaultValue, description: 'How many at most.' });

export const TimeStepEnum = enumType(
  'TimeStep',
  timeSteps,
  'How finely time is cut. A week starts on Monday.',
);

@ObjectType('Span', "Some days of the platform's time zone.")
export class Span {
  @DayField('The first. Null if it has no beginning.', nullable) from!: string | null;
  @DayField('The last.') to!: string;
  @TimeField("When the first begins: a report filter's `submittedSince`.", nullable)
  since!: Date | null;
  @TimeField("When the last ends: a report filter's `submittedBefore`.") before!: Date;
}

@ObjectType('SeverityCounts', 'Reports by their present severity.')
export class SeverityCounts {
  @IntField('9.0 and above.') critical!: number;
  @IntField('7.0 to 8.9.') high!: number;
  @IntField('4.0 to 6.9.') medium!: number;
  @IntField('0.1 to 3.9.') low!: number;
  @IntField('0.0, or no score.') none!: number;
}

const SeveritiesField = (description: string) => Field(() => SeverityCounts, { description });

@ObjectType('ReportFigures', 'The reports that were submitted in a span, as they stand now.')
export class ReportFigures {
  @IntField('All that were submitted.') received!: number;
  @IntField('How many different authors the reports have.') researchers!: number;
  @IntField('Those whose review has not begun.') new!: number;
  @IntField('Those that wait for a verdict, new ones included.') toReview!: number;
  @IntField('Those whose verdict is to fix or won’t fix.') accepted!: number;
  @IntField('The accepted ones that won’t be fixed.') wontFix!: number;
  @IntField('Those that are rejected, for any reason.') rejected!: number;
  @IntField('Rejected as duplicates.') duplicates!: number;
  @IntField('Rejected as not a bug.') notABug!: number;
  @IntField('Rejected as out of scope.') outOfScope!: number;
  @IntField('Rejected as informative.') informative!: number;
  @IntField('Rejected as spam.') spam!: number;
  @IntField('Closed with no verdict: withdrawn, left unanswered, or imported as closed.')
  dropped!: number;
  @IntField('Those at the reward step. With `toReview`, `fixing` and `closed`, that makes all.')
  rewarding!: number;
  @IntField('Those that are being fixed or double-checked.') fixing!: number;
  @IntField('Those that are closed, however they ended.') closed!: number;
  @IntField('Those that were closed as fixed.') fixed!: number;
  @IntField('Those at the reward step, or with a deferred reward.') awaitingReward!: number;
  @IntField('Those with a reward that was paid and not reversed.') rewarded!: number;
  @FloatField('Accepted over received, from 0 to 1. Null if none was received.', nullable)
  relevance!: number | null;
  @FloatField('Accepted over those with a verdict. Null if none has one.', nullable)
  acceptanceRate!: number | null;
  @SeveritiesField('All that were submitted.') receivedBySeverity!: SeverityCounts;
  @SeveritiesField('The accepted ones.') acceptedBySeverity!: SeverityCounts;
  @SeveritiesField('Those that are to fix and still open: the present risk.')
  unfixedBySeverity!: SeverityCounts;
}

@ObjectType(
  'Durations',
  'How long a stage took, in seconds. The average and the percentiles are null if no report finished it.',
)
export class Durations {
  @IntField('The reports that finished it in the span.') count!: number;
  @FloatField('The mean.', nullable) average!: number | null;
  @FloatField('Half took less.', nullable) median!: number | null;
  @FloatField('Nine in ten took less. It is interpolated.', nullable) percentile90!: number | null;
}

const DurationsField = (description: string) => Field(() => Durations, { description });

@ObjectType(
  'ProcessingTimes',
  'How long reports take. Each stage counts in the span in which it ended.',
)
export class ProcessingTimes {
  @DurationsField('From submission to the present verdict.') triage!: Durations;
  @DurationsField('From the first acceptance to the reward.') payment!: Durations;
  @DurationsField('From submission to closing as fixed.') resolution!: Durations;
}

@ObjectType('Spending', 'The payments of one currency that were made in a span, and not reversed.')
export class Spending {
  @CurrencyField('The currency.') currency!: Currency;
  @MoneyField('Rewards and bonuses, before fees and VAT.') rewards!: Money;
  @MoneyField('Pentest missions, before fees and VAT.') missions!: Money;
  @MoneyField("The platform's fees, before VAT.") fees!: Money;
  @MoneyField('All VAT.') vat!: Money;
  @MoneyField('Rewards, missions, fees and VAT together: what left the wallet.') cost!: Money;
  @IntField('The reports that got a reward or a bonus.') paidReportCount!: number;
  @MoneyField('`rewards` over `paidReportCount`. Null if there is none.', nullable)
  averageReward!: Money | null;
}

@ObjectType('VulnerabilityCount', 'The accepted reports of one type of vulnerability.')
export class VulnerabilityCount {
  @TextField('One of the codes of `vulnerabilityTypes`.') code!: string;
  @IntField('How many.') reportCount!: number;
}

@ObjectType('Measures', 'What happened in a span. Currencies are never added together.')
export class Measures {
  @Field(() => Span, { description: 'The span.' }) span!: Span;
  @Field(() => ReportFigures, { description: 'Its reports.' }) reports!: ReportFigures;
  @Field(() => [VulnerabilityCount], { description: 'The accepted ones by type, commonest first.' })
  vulnerabilities!: VulnerabilityCount[];

  @Field(() => ProcessingTimes, { description: 'How long they took.' }) times!: ProcessingTimes;
  @Field(() => [Spending], { description: 'One for each currency that was paid in.' })
  spending!: Spending[];
}

@ObjectType(
  'Figures',
  'The figures of some programs over a span. They follow a change within moments.',
)
export class Figures {
  @Field(() => Span, { description: 'The span.' }) span!: Span;
}
