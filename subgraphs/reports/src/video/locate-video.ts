import type { Context } from '@parley/kit';
import { requireFile } from '../attachment/attachment.policy';

export async function locateVideo(ctx: Context, { id }: { id: string }) {
  const video = await requireFile(ctx, id, ['VIDEO']);
  if (!video.contentType) throw new Error('A video is stored without its type.');
  return { ...video, contentType: video.contentType };
}
