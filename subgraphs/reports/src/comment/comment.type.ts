import { DateTime, IdField, loader, ObjectType } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { comments } from './comment.table';

export const loadComment = loader(({ db }, ids) =>
  db.select().from(comments).where(inArray(comments.id, ids)),
);

@ObjectType('Comment', 'A message on a report, which both sides read.')
export class Comment {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its text, in Markdown.' })
  body!: string;

  @Field(() => DateTime, { description: 'When it was posted.' })
  createdAt!: Date;
}
