import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { publicKeySet } from './public-keys';
import {
  OriginalReceiptResolver,
  ReceiptResolver,
  ReportReceiptResolver,
} from './receipt.resolver';

export const receiptFeature: Feature = {
  resolvers: [ReportReceiptResolver, OriginalReceiptResolver, ReceiptResolver],
  commands: [handleCommand(commands.readReceiptKeys, everyone, publicKeySet)],
};
