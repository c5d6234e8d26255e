import { contains, enumType, paginate, type Context, type PageArgs } from '@parley/kit';
import type { UserKind } from '@parley/schema';
import { and, eq, or, sql } from 'drizzle-orm';
import { Field, InputType } from 'type-graphql';
import { users, type UserRow } from '../user/user.table';
import { UserKindEnum } from '../user/user.type';

const accountStatuses = ['ACTIVE', 'SUSPENDED', 'DELETION_SCHEDULED', 'DELETED'] as const;
type AccountStatus = (typeof accountStatuses)[number];

export const AccountStatusEnum = enumType(
  'AccountStatus',
  accountStatuses,
  'Where an account stands.',
);

export function statusOf({ deletedAt, suspendedAt, deletionDueAt }: UserRow): AccountStatus {
  if (deletedAt) return 'DELETED';
  if (suspendedAt) return 'SUSPENDED';
  return deletionDueAt ? 'DELETION_SCHEDULED' : 'ACTIVE';
}

const status = sql<AccountStatus>`case
  when ${users.deletedAt} is not null then 'DELETED'
  when ${users.suspendedAt} is not null then 'SUSPENDED'
  when ${users.deletionDueAt} is not null then 'DELETION_SCHEDULED'
  else 'ACTIVE' end`;

@InputType('UserFilter', { description: 'Which users to list. All that is given must hold.' })
export class UserFilter {
  @Field(() => String, { nullable: true, description: 'Part of a username, name or address.' })
  search?: string | null;

  @Field(() => UserKindEnum, { nullable: true, description: 'Only users of this kind.' })
  kind?: UserKind | null;

  @Field(() => AccountStatusEnum, { nullable: true, description: 'Only accounts in this state.' })
  status?: AccountStatus | null;
}

export function listUsers(ctx: Context, page: PageArgs, filter: UserFilter) {
  const words = filter.search?.split(/\s+/, 10).filter(Boolean) ?? [];
  const searched = [users.username, users.firstName, users.lastName, users.email];
  return paginate(ctx, page, {
    table: users,
    where: and(
      ...words.map((word) => or(...searched.map((column) => contains(column, word)))),
      filter.kind ? eq(users.kind, filter.kind) : undefined,
      filter.status ? eq(status, filter.status) : undefined,
    ),
    orderBy: [users.id],
    direction: 'DESCENDING',
  });
}
