import { megabyte, type ErrorCode, type SettableLimits } from '@parley/schema';
import type { Config } from '../config/config';
import { Refusal } from './refusal';

const refusals = {
  queryDepth: ['QUERY_TOO_DEEP', 'levels'],
  queryCost: ['QUERY_TOO_COSTLY', 'points'],
  subscriptionsPerConnection: ['TOO_MANY_SUBSCRIPTIONS', 'subscriptions'],
  attachmentMegabytes: ['ATTACHMENT_TOO_LARGE', 'MB'],
  attachmentsPerReport: ['TOO_MANY_ATTACHMENTS', 'attachments'],
  programMegabytes: ['PROGRAM_TOO_LARGE', 'MB'],
  importMegabytes: ['IMPORT_TOO_LARGE', 'MB'],
  videosPerReport: ['TOO_MANY_VIDEOS', 'videos'],
  identityDocumentMegabytes: ['IDENTITY_DOCUMENT_TOO_LARGE', 'MB'],
} satisfies Partial<Record<keyof SettableLimits, [code: ErrorCode, unit: string]>>;

type Name = keyof typeof refusals;

/** Refuses an amount over one of the operator's limits, and names it. A size is given in bytes. */
export function enforceLimit({ limits }: Pick<Config, 'limits'>, name: Name, amount: number) {
  const [code, unit] = refusals[name];
  if (amount > limits[name] * (unit === 'MB' ? megabyte : 1)) {
    throw new Refusal(code).limitedTo(limits[name], unit);
  }
}
