import { check, viewerId, type Context } from '@parley/kit';
import { locales } from '@parley/schema';
import * as z from 'zod/mini';
import { updateUser } from './update-user';

export function setLocale(ctx: Context, locale: string) {
  return updateUser(ctx, viewerId(ctx), check(z.object({ locale: z.enum(locales) }), { locale }));
}
