import { check, type Context } from '@parley/kit';
import { disclosureReasonRules } from '@parley/schema';
import { recordStep } from '../timeline/record-step';
import { announceIfPublic } from './announce-disclosures';
import { askingForCredit } from './credits';
import { actOnVersion } from './disclosure.policy';
import { changeVersion, endUpcoming } from './versions';

export function agreeToDisclosure(ctx: Context, versionId: string) {
  return actOnVersion(ctx, versionId, 'AGREE', async ({ id, reportId, publishOn }) => {
    const now = ctx.clock.now();
    const publicFrom = publishOn && new Date(publishOn) > now ? new Date(publishOn) : now;

    // A version whose date has just come is told of first, and one that still waits never appears.
    await announceIfPublic(ctx, reportId);
    await endUpcoming(ctx, reportId, 'SUPERSEDED');
    const creditedCollaboratorIds = await askingForCredit(ctx, reportId);
    await changeVersion(ctx, id, { status: 'AGREED', publicFrom, creditedCollaboratorIds });
    await recordStep(ctx, reportId, { type: 'DISCLOSURE_AGREED' });
    await announceIfPublic(ctx, reportId);
  });
}

export function declineDisclosure(ctx: Context, versionId: string, given: string) {
  return actOnVersion(ctx, versionId, 'DECLINE', async ({ id, reportId }) => {
    const { reason } = check(disclosureReasonRules, { reason: given });
    await changeVersion(ctx, id, { status: 'DECLINED', reason });
    await recordStep(ctx, reportId, { type: 'DISCLOSURE_DECLINED', reason });
  });
}
