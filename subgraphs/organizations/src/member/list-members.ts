import { contains, paginate, searchWords, type Context, type PageArgs } from '@parley/kit';
import { contacts } from '@parley/schema/views';
import { and, eq, inArray, or } from 'drizzle-orm';
import { members } from './member.table';

const searched = [contacts.fullName, contacts.username, contacts.email];

export function listMembers(
  ctx: Context,
  organizationId: string,
  page: PageArgs,
  search?: string | null,
) {
  const hasWord = (word: string) => or(...searched.map((column) => contains(column, word)));
  const matching = ctx.db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(...searchWords(search).map(hasWord)));

  return paginate(ctx, page, {
    table: members,
    where: and(eq(members.organizationId, organizationId), inArray(members.userId, matching)),
    orderBy: [members.joinedAt, members.userId],
    direction: 'ASCENDING',
  });
}
