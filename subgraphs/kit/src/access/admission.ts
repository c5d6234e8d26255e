import type { Context } from '../context';
import { Refusal } from '../errors/refusal';
import { researcherStanding } from './roles';

/** Refuses a viewer who may not report to this program. One who can't see it learns nothing. */
export async function requireAdmission(ctx: Context, programId: string) {
  const standing = await researcherStanding(ctx, programId);
  if (standing === null) throw new Refusal('NOT_FOUND');
  if (standing === 'INVITED') throw new Refusal('INVITATION_NOT_ACCEPTED');
  if (standing === 'TERMS_DUE') throw new Refusal('2103');
}
