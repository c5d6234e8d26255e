import {
  admin,
  Allow,
  contains,
  IdArg,
  mails,
  PageArgs,
  paginate,
  withParent,
  type Context,
  type MailRow,
} from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Letter } from './letter.type';
import { actionsOnMail } from './mail.policy';
import { Mail, MailActionEnum, MailConnection, MailFilter } from './mail.type';
import { openLetter } from './open-letter';
import { resendMail } from './resend-mail';

@Resolver(() => Mail)
export class MailResolver {
  @Query(() => MailConnection, {
    nullable: true,
    description: 'Admins only. The outbox, newest first.',
  })
  @Allow(admin)
  mails(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => MailFilter, { nullable: true, description: 'Narrows the list.' })
    filter?: MailFilter | null,
  ) {
    const { search, status } = filter ?? {};
    return paginate(ctx, page, {
      table: mails,
      where: and(
        search ? contains(mails.recipient, search.trim()) : undefined,
        status ? eq(mails.status, status) : undefined,
      ),
      orderBy: [mails.createdAt, mails.id],
      direction: 'DESCENDING',
    });
  }

  @Mutation(() => Letter, {
    nullable: true,
    description: 'Admins only, and sensitive. Reads a `KEPT` mail, and logs that.',
  })
  @Allow(admin)
  mailOpen(@Ctx() ctx: Context, @IdArg('mail') id: string) {
    return openLetter(ctx, id);
  }

  @Mutation(() => Mail, { description: 'Admins only. Queues a `FAILED` mail again.' })
  @Allow(admin)
  mailResend(@Ctx() ctx: Context, @IdArg('mail') id: string) {
    return resendMail(ctx, id);
  }

  @FieldResolver(() => [MailActionEnum], { description: 'What the viewer may do with it now.' })
  @Allow(withParent)
  viewerActions(@Ctx() ctx: Context, @Root() mail: MailRow) {
    return actionsOnMail(ctx, mail);
  }
}
