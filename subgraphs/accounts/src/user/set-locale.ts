import { viewerId, type Context } from '@parley/kit';
import { checkLocale } from '../link/link.arg';
import { updateUser } from './update-user';

export function setLocale(ctx: Context, locale: string) {
  return updateUser(ctx, viewerId(ctx), { locale: checkLocale(locale) });
}
