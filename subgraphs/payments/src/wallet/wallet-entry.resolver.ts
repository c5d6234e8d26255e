import {
  Allow,
  DateTime,
  loader,
  loadVisibleReportFacts,
  Money,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { transfers, type EntryRow } from '../ledger/ledger.table';
import { Report } from '../reward/reward.type';
import { WalletEntry, WalletEntryKindEnum } from './wallet.type';

const loadTransfer = loader(({ db }, ids) =>
  db.select().from(transfers).where(inArray(transfers.id, ids)),
);

const transferOf = (ctx: Context, entry: EntryRow) => loadTransfer(ctx, entry.transferId);

@Resolver(() => WalletEntry)
export class WalletEntryResolver {
  @FieldResolver(() => WalletEntryKindEnum, { description: 'Why the money moved.' })
  @Allow(withParent)
  async kind(@Ctx() ctx: Context, @Root() entry: EntryRow) {
    return (await transferOf(ctx, entry))?.kind;
  }

  @FieldResolver(() => Money, { description: 'Positive for money in, negative for money out.' })
  @Allow(withParent)
  async amount(@Ctx() ctx: Context, @Root() entry: EntryRow) {
    return { amount: entry.amount, currency: (await transferOf(ctx, entry))?.currency };
  }

  @FieldResolver(() => Money, { description: 'What the wallet held just afterwards.' })
  @Allow(withParent)
  async balanceAfter(@Ctx() ctx: Context, @Root() entry: EntryRow) {
    return { amount: entry.balanceAfter, currency: (await transferOf(ctx, entry))?.currency };
  }

  @FieldResolver(() => DateTime, { description: 'When the money moved.' })
  @Allow(withParent)
  async createdAt(@Ctx() ctx: Context, @Root() entry: EntryRow) {
    return (await transferOf(ctx, entry))?.createdAt;
  }

  @FieldResolver(() => Report, {
    nullable: true,
    description: 'The report that it paid for, if the viewer may see it.',
  })
  @Allow(signedIn('REPORTS_READ'))
  async report(@Ctx() ctx: Context, @Root() entry: EntryRow) {
    const reportId = (await transferOf(ctx, entry))?.reportId;
    return reportId && loadVisibleReportFacts(ctx, reportId);
  }
}
