import { emit, Refusal, researcherStanding, viewerId, type Context } from '@parley/kit';
import { about, withProgram } from '../program/change-program';
import { currentVersionOf } from '../version/load-version';
import { termsAcceptances } from './terms.table';

export function acceptProgramTerms(ctx: Context, programId: string, termsDigest: string) {
  return withProgram(ctx, programId, async (program) => {
    const standing = await researcherStanding(ctx, programId);
    if (standing === null) throw new Refusal('FORBIDDEN');
    if (standing === 'INVITED') throw new Refusal('INVITATION_NOT_ACCEPTED');

    const version = await currentVersionOf(ctx, programId);
    if (version.termsDigest !== termsDigest) throw new Refusal('TERMS_OUTDATED');
    if (standing === 'ADMITTED') return program;

    const acceptance = {
      researcherId: viewerId(ctx),
      versionId: version.id,
      acceptedAt: ctx.clock.now(),
    };
    await ctx.db.insert(termsAcceptances).values({ programId, termsDigest, ...acceptance });
    await emit(ctx, { type: 'program-terms-accepted', ...about(program), versionId: version.id });
    return program;
  });
}
