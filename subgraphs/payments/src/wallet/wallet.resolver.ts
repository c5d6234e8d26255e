import {
  Allow,
  inOrganization,
  PageArgs,
  paginate,
  self,
  withParent,
  type Context,
} from '@parley/kit';
import { eq } from 'drizzle-orm';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { entries } from '../ledger/ledger.table';
import { organizationWallets, userWallets } from './list-wallets';
import { Organization, User, Wallet, WalletEntryConnection } from './wallet.type';

@Resolver(() => User)
export class UserWalletsResolver {
  @FieldResolver(() => [Wallet], {
    nullable: true,
    description: "A researcher's wallets, one for each currency. Shown to their owner only.",
  })
  @Allow(self('API_READ'))
  wallets(@Ctx() ctx: Context, @Root() user: User) {
    return userWallets(ctx, user.id);
  }
}

@Resolver(() => Organization)
export class OrganizationWalletsResolver {
  @FieldResolver(() => [Wallet], {
    nullable: true,
    description: 'Its wallets, one for each currency. Null for those who may not see them.',
  })
  @Allow(inOrganization('wallet:view', 'API_READ'))
  wallets(@Ctx() ctx: Context, @Root() organization: Organization) {
    return organizationWallets(ctx, organization.id);
  }
}

@Resolver(() => Wallet)
export class WalletResolver {
  @FieldResolver(() => WalletEntryConnection, { description: 'Its movements, newest first.' })
  @Allow(withParent)
  entries(@Ctx() ctx: Context, @Root() wallet: Wallet, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: entries,
      where: eq(entries.accountId, wallet.id),
      orderBy: [entries.position],
      direction: 'DESCENDING',
    });
  }
}
