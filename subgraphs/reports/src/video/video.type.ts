import { IdField, ObjectType } from '@parley/kit';
import { Field, Int } from 'type-graphql';

@ObjectType(
  'Video',
  'A video on a report. To add one, POST its bytes to `/files/reports/{id}/videos?name={name}`.',
)
export class Video {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its file name, as uploaded.' })
  name!: string;

  @Field(() => Int, { description: 'Its size in bytes.' })
  size!: number;

  @Field(() => String, {
    description: 'Its type, as its bytes tell it: `video/mp4`, `video/webm` or `video/quicktime`.',
  })
  contentType!: string;
}
