import { contains, paginate, searchWords, type Context, type PageArgs } from '@parley/kit';
import { contacts } from '@parley/schema/views';
import { and, eq, inArray, or } from 'drizzle-orm';
import { members } from './member.table';

const searched = [contacts.fullName, contacts.username, contacts.email];

export function membersMatching({ db }: Context, organizationId: string, search?: string | null) {
  const hasWord = (word: string) => or(...searched.map((column) => contains(column, word)));
  const matching = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(and(...searchWords(search).map(hasWord)));
  return and(eq(members.organizationId, organizationId), inArray(members.userId, matching));
}

export function listMembers(
  ctx: Context,
  organizationId: string,
  page: PageArgs,
  search?: string | null,
) {
  return paginate(ctx, page, {
    table: members,
    where: membersMatching(ctx, organizationId, search),
    orderBy: [members.joinedAt, members.userId],
    direction: 'ASCENDING',
  });
}
