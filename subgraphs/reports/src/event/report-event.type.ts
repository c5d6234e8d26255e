import { DateTime, IdField, ObjectType } from '@parley/kit';
import { reportEventTypes } from '@parley/schema';
import { Field } from 'type-graphql';

@ObjectType('ReportEvent', 'Something that happened to a report.')
export class ReportEvent {
  @IdField()
  id!: string;

  @Field(() => String, { description: `One of ${reportEventTypes.join(', ')}. More may be added.` })
  type!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  occurredAt!: Date;
}
