import { Allow, signedIn, UserReference, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { loadReport } from '../report/report.policy';
import { Report } from '../report/report.type';
import type { CommentRow } from './comment.table';
import { Comment } from './comment.type';
import { postComment } from './post-comment';

@Resolver(() => Comment)
export class CommentResolver {
  @Mutation(() => Comment, { description: 'Comments on a submitted report.' })
  @Allow(signedIn('REPORTS_WRITE'))
  commentCreate(
    @Ctx() ctx: Context,
    @Arg('reportId', () => ID, { description: "The report's id." }) reportId: string,
    @Arg('body', () => String, { description: 'The text, in Markdown.' }) body: string,
  ) {
    return postComment(ctx, reportId, body);
  }

  @FieldResolver(() => UserReference, { nullable: true, description: 'Who wrote it.' })
  @Allow(withParent)
  author(@Root() comment: CommentRow) {
    return { id: comment.authorId };
  }

  @FieldResolver(() => Report, { nullable: true, description: 'The report that it is on.' })
  @Allow(signedIn('REPORTS_READ'))
  report(@Ctx() ctx: Context, @Root() comment: CommentRow) {
    return loadReport(ctx, comment.reportId);
  }
}
