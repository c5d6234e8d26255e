import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import type { Acceptance } from '@parley/schema';
import { Field } from 'type-graphql';
import { AcceptanceEnum } from '../report/report.type';
import { timelineEntryTypes } from './timeline.table';

const TimelineEntryTypeEnum = enumType(
  'TimelineEntryType',
  timelineEntryTypes,
  'What a timeline entry records.',
);

@ObjectType('TimelineEntry', 'One thing that someone did to a report.')
export class TimelineEntry {
  @IdField()
  id!: string;

  @Field(() => TimelineEntryTypeEnum, { description: 'What they did.' })
  type!: string;

  @Field(() => AcceptanceEnum, { nullable: true, description: 'The verdict, if they gave one.' })
  acceptance!: Acceptance | null;

  @Field(() => String, {
    nullable: true,
    description: 'The reason or message that they wrote, if any.',
  })
  reason!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The alias that they gave. Null if they removed it.',
  })
  alias!: string | null;

  @Field(() => DateTime, { description: 'When they did it.' })
  createdAt!: Date;
}

export const TimelineEntryConnection = connectionOf('TimelineEntry', TimelineEntry);
