import { newId } from '@parley/kit';
import { hook, resource } from './answers';
import { ownUrl, readAll, update } from './client';
import { create } from './create-once';
import { defineMangopayJob } from './job';

export const hookTypes = [
  'USER_KYC_REGULAR',
  'USER_KYC_LIGHT',
  'IDENTITY_VERIFICATION_VALIDATED',
  'IDENTITY_VERIFICATION_FAILED',
  'IDENTITY_VERIFICATION_INCONCLUSIVE',
  'RECIPIENT_ACTIVE',
  'RECIPIENT_CANCELED',
  'RECIPIENT_DEACTIVATED',
  'PAYIN_NORMAL_SUCCEEDED',
  'PAYIN_NORMAL_FAILED',
  'TRANSFER_NORMAL_SUCCEEDED',
  'TRANSFER_NORMAL_FAILED',
  'TRANSFER_REFUND_SUCCEEDED',
  'TRANSFER_REFUND_FAILED',
  'PAYOUT_NORMAL_SUCCEEDED',
  'PAYOUT_NORMAL_FAILED',
  'PAYOUT_REFUND_SUCCEEDED',
];

/** Mangopay has one address for each type, and stops calling one that keeps failing. */
export const registerHooks = defineMangopayJob('payments.mangopayHooks', async (ctx) => {
  const Url = ownUrl(ctx, '/mangopay/hook');
  const registered = await readAll(ctx, '/hooks', hook);

  for (const EventType of hookTypes) {
    const theirs = registered.find((one) => one.EventType === EventType);
    if (!theirs) {
      const body = { EventType, Url };
      await create(ctx, 'HOOK', newId('mhk'), { path: '/hooks', body, schema: resource });
    } else if (theirs.Url !== Url || theirs.Status !== 'ENABLED' || theirs.Validity === 'INVALID') {
      await update(ctx, `/hooks/${theirs.Id}`, { Url, Status: 'ENABLED' });
    }
  }
});
