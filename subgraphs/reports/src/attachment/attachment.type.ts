import { IdField, ObjectType } from '@parley/kit';
import { Field, Int } from 'type-graphql';

@ObjectType(
  'Attachment',
  'A file on a report. To add one to a draft, POST its bytes to `/files/reports/{id}/attachments?name={name}`.',
)
export class Attachment {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its file name, as uploaded.' })
  name!: string;

  @Field(() => Int, { description: 'Its size in bytes.' })
  size!: number;
}
