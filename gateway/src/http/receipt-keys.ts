import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import type { Admission } from './admission';

/** Anyone may fetch these, to check a receipt without an account. */
export const receiptKeysRoute = ({ route }: Admission) =>
  route(async (ctx, _request, response) => {
    const keySet = await sendCommand(ctx, commands.readReceiptKeys, null);
    response.type('application/jwk-set+json').send(keySet);
  });
