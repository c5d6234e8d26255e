import * as z from 'zod/mini';
import { limits } from '../limits';
import { formatted, orEmpty, required, text } from './text';

/** A payment provider's documents are for researchers whose identity check has begun. */
export const termsAudiences = ['CUSTOMERS', 'RESEARCHERS', 'PAYMENT_PROVIDER'] as const;
export type TermsAudience = (typeof termsAudiences)[number];

const name = formatted({ maxCharacters: 120 });

export const termsVersionRules = z.object({
  reference: formatted({ maxCharacters: 40 }),
  englishText: required(text(limits.textCharacters)),
  frenchText: text(limits.textCharacters),
});

export const legalDocumentRules = z.object({
  englishName: name,
  frenchName: orEmpty(name),
  audience: z.enum(termsAudiences),
  ...termsVersionRules.shape,
});
