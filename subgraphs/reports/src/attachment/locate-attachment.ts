import type { Context } from '@parley/kit';
import { requireFile } from './attachment.policy';

export const locateAttachment = (ctx: Context, { id }: { id: string }) =>
  requireFile(ctx, id, ['REPORT', 'COMMENT']);
