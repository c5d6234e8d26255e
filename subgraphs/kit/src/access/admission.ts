import type { ErrorCode, Standing } from '@parley/schema';
import type { Context } from '../context';
import { Refusal } from '../errors/refusal';
import { researcherStanding } from './roles';

/** Why a researcher may not report to a program. One who can't see it learns nothing. */
export function admissionRefusal(standing: Standing | null): ErrorCode | undefined {
  if (standing === null) return 'NOT_FOUND';
  if (standing === 'INVITED') return 'INVITATION_NOT_ACCEPTED';
  return standing === 'TERMS_DUE' ? '2103' : undefined;
}

export async function requireAdmission(ctx: Context, programId: string) {
  const refusal = admissionRefusal(await researcherStanding(ctx, programId));
  if (refusal) throw new Refusal(refusal);
}
