import { pipeline } from 'node:stream/promises';
import { Refusal, sendCommand } from '@parley/kit';
import { commands, limits } from '@parley/schema';
import { Router } from 'express';
import type { Admission } from './admission';
import { storeUpload } from './store-upload';

const limit = { bytes: limits.imageBytes, refusal: 'IMAGE_TOO_LARGE' } as const;

/** Moves the bytes of avatars. The accounts subgraph judges them, and says who may see them. */
export function avatarRoutes({ route }: Admission): Router {
  const upload = route(async (ctx, request, response) => {
    if (!ctx.identity) throw new Refusal('UNAUTHENTICATED');
    const { fileKey } = await storeUpload(ctx, request, limit);
    // The original can say where it was taken, so it is never kept.
    const avatar = await sendCommand(ctx, commands.setAvatar, { fileKey }).finally(() =>
      ctx.files.remove(fileKey),
    );
    response.status(201).json(avatar);
  });

  const download = route<{ id: string }>(async (ctx, request, response) => {
    const { fileKey, size, type } = await sendCommand(ctx, commands.locateAvatar, request.params);
    const content = await ctx.files.read(fileKey);
    // No shared cache may keep it, since its owner can make it private again.
    response.set({ 'cache-control': 'private, max-age=3600', 'content-length': String(size) });
    await pipeline(content, response.type(type));
  });

  return Router().post('/avatar', upload).get('/avatars/:id', download);
}
