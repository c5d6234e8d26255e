import { buffer } from 'node:stream/consumers';
import {
  defineFileRemoval,
  emit,
  limitRepeats,
  only,
  requirePermission,
  storePicture,
  type Context,
} from '@parley/kit';
import { eq } from 'drizzle-orm';
import { changeOrganization } from '../organization/change-organization';
import { logos, logoUrl } from './logo.table';

export const removeLogoFile = defineFileRemoval('organizations.removeLogoFile');

export async function setLogo(ctx: Context, upload: { organizationId: string; fileKey: string }) {
  // Also checked here, so that nobody else can have an image decoded.
  await requirePermission(ctx, upload.organizationId, 'organization:edit');
  await limitRepeats(ctx, 'logo');
  return storeLogo(ctx, upload.organizationId, await buffer(await ctx.files.read(upload.fileKey)));
}

export function storeLogo(ctx: Context, organizationId: string, image: Buffer) {
  return storePicture(ctx, image, 'logo', (file) =>
    changeOrganization(ctx, organizationId, 'organization:edit', async () => {
      await discardLogo(ctx, organizationId);
      const stored = await ctx.db
        .insert(logos)
        .values({ organizationId, ...file })
        .returning();
      await emit(ctx, { type: 'organization-updated', subjectId: organizationId, organizationId });
      return { logoUrl: logoUrl(only(stored).id) };
    }),
  );
}

export function removeLogo(ctx: Context, organizationId: string) {
  return changeOrganization(ctx, organizationId, 'organization:edit', async () => {
    if (!(await discardLogo(ctx, organizationId))) return;
    await emit(ctx, { type: 'organization-updated', subjectId: organizationId, organizationId });
  });
}

async function discardLogo(ctx: Context, organizationId: string) {
  const [old] = await ctx.db
    .delete(logos)
    .where(eq(logos.organizationId, organizationId))
    .returning();
  if (old) await removeLogoFile.enqueue(ctx, { fileKey: old.fileKey });
  return old;
}
