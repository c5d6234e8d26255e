import { DateTime, IdField, listLoader, loader, ObjectType } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { Field } from 'type-graphql';
import { commentRevisions, comments } from './comment.table';

export const loadComment = loader(({ db }, ids) =>
  db.select().from(comments).where(inArray(comments.id, ids)),
);

export const revisionsOf = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(commentRevisions)
      .where(inArray(commentRevisions.commentId, ids))
      .orderBy(commentRevisions.position),
  (revision) => revision.commentId,
);

@ObjectType('Comment', 'A message on a report.')
export class Comment {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'Its text, in Markdown.' })
  body!: string;

  @Field(() => Boolean, { description: 'Whether it is a note, which only the team reads.' })
  isInternal!: boolean;

  @Field(() => DateTime, { description: 'When it was posted.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When it was last edited, if ever.' })
  editedAt!: Date | null;
}

@ObjectType('CommentRevision', 'A text that a comment had before an edit.')
export class CommentRevision {
  @Field(() => String, { description: 'The text, in Markdown.' })
  body!: string;

  @Field(() => DateTime, { description: 'When it was written.' })
  createdAt!: Date;
}
