import { sendCommand } from '@parley/kit';
import { commands } from '@parley/schema';
import { z } from 'zod';
import type { Admission } from './admission';

/** `RessourceId` is Mangopay's spelling. */
const hook = z.object({ EventType: z.string().max(100), RessourceId: z.string().max(128) });

/** Every hook gets the same answer, so a sender learns nothing of which ids Parley knows. */
export const mangopayHookRoute = ({ route }: Admission) =>
  route(async (ctx, request, response) => {
    const { data } = hook.safeParse(request.query);
    if (data) {
      const { EventType: eventType, RessourceId: resourceId } = data;
      await sendCommand(ctx, commands.receiveMangopayHook, { eventType, resourceId });
    }
    response.status(200).end();
  });
