import { createHash } from 'node:crypto';
import type { Context } from '@parley/kit';
import { blankContent, contentFields, type ProgramContent } from '@parley/schema';
import type { VersionRow } from '../version/version.table';

const placeOf = (programId: string) => `test-accounts:${programId}`;

export const testAccountsOf = (
  { vault }: Context,
  { programId, sealedTestAccounts }: VersionRow,
) => (sealedTestAccounts === null ? null : vault.unseal(placeOf(programId), sealedTestAccounts));

export function contentOf(ctx: Context, version: VersionRow): ProgramContent {
  const stored = { ...version, testAccounts: testAccountsOf(ctx, version) };
  const entries = contentFields.map((field) => [field, stored[field]] as const);
  return { ...blankContent(version.currency), ...Object.fromEntries(entries) };
}

export function columnsOf(
  { vault }: Context,
  programId: string,
  { testAccounts, ...content }: ProgramContent,
) {
  const { terms } = content;
  return {
    ...content,
    sealedTestAccounts: testAccounts === null ? null : vault.seal(placeOf(programId), testAccounts),
    termsDigest: terms === null ? null : createHash('sha256').update(terms).digest('base64url'),
  };
}
