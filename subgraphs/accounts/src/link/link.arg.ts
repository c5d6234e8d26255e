import { check } from '@parley/kit';
import { locales } from '@parley/schema';
import { Arg } from 'type-graphql';
import * as z from 'zod/mini';

export const TokenArg = () =>
  Arg('token', () => String, { description: 'The last part of the mailed link.' });

export const EmailArg = () =>
  Arg('email', () => String, { description: 'The address to mail the link to.' });

export const LocaleArg = () =>
  Arg('locale', () => String, {
    nullable: true,
    description: 'The language of the mail: `en-GB`, by default, or `fr-FR`.',
  });

export const checkLocale = (locale: string | null | undefined) =>
  check(z.object({ locale: z.enum(locales) }), { locale: locale ?? 'en-GB' }).locale;
