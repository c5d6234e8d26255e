import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import type { Admission } from './admission';

/** The VPN server fetches this, to learn which certificates to refuse. */
export const revocationListRoute = ({ route }: Admission) =>
  route(async (ctx, _request, response) => {
    const pem = await sendCommand(ctx, commands.readRevocationList, null);
    response.type('application/x-pem-file').send(pem);
  });
