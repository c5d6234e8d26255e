import { check, type Context } from '@parley/kit';
import { disclosureReasonRules } from '@parley/schema';
import { recordStep } from '../timeline/record-step';
import { announceIfPublic } from './announce-disclosures';
import { actOnVersion } from './disclosure.policy';
import { changeVersion, endUpcoming } from './versions';

/** Takes back a side's proposal, or its agreement to a version whose date has not come. */
export function withdrawDisclosure(ctx: Context, versionId: string) {
  return actOnVersion(ctx, versionId, 'WITHDRAW', async ({ id, reportId }) => {
    await changeVersion(ctx, id, { status: 'WITHDRAWN', publicFrom: null });
    await recordStep(ctx, reportId, { type: 'DISCLOSURE_WITHDRAWN' });
  });
}

/** Whatever was proposed or agreed before goes too, or it could bring the text back. */
export function takeDownDisclosure(ctx: Context, versionId: string, given: string) {
  return actOnVersion(ctx, versionId, 'TAKE_DOWN', async ({ id, reportId }) => {
    const { reason } = check(disclosureReasonRules, { reason: given });
    await endUpcoming(ctx, reportId, 'LAPSED');
    await announceIfPublic(ctx, reportId);
    await changeVersion(ctx, id, { status: 'TAKEN_DOWN', reason });
    await recordStep(ctx, reportId, { type: 'DISCLOSURE_TAKEN_DOWN', reason });
  });
}
