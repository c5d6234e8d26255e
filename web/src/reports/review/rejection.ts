import { messageRules, originalReferenceRules, rejectReasons } from '@parley/schema';
import * as z from 'zod/mini';
import type { OriginalInput } from '../../api/schema.gen';
import { Failure, failureOf } from '../../errors/failure';
import { oneOf } from '../../forms/one-of';

const fields = z.extend(messageRules, {
  reason: oneOf(rejectReasons),
  source: z.literal(['report', 'reference']),
  original: z.nullable(z.string()),
  reference: z.string(),
  date: z.nullable(z.string()),
});

export const blankRejection: z.input<typeof fields> = {
  reason: '',
  message: '',
  source: 'report',
  original: null,
  reference: '',
  date: null,
};

/** Leaves out what was filled in for another reason, or for the other kind of original. */
export function originalOf(rejection: z.output<typeof fields>): OriginalInput | null {
  const { reason, source, original, reference, date } = rejection;
  if (reason !== 'DUPLICATE') return null;
  if (source === 'reference') return { reference, date: date ?? '' };
  return original ? { reportId: original } : null;
}

export const rejectionRules = fields.check(
  z.superRefine((rejection, context) => {
    const original = originalOf(rejection);
    if (!original || original.reportId) return;
    for (const issue of originalReferenceRules.safeParse(original).error?.issues ?? []) {
      context.addIssue({ ...issue });
    }
  }),
);

/** The API nests a reference's fields under `original`, and the form does not. */
export function onItsField(error: unknown): never {
  const { code, fields } = failureOf(error);
  throw new Failure(
    code,
    fields.map((field) => ({ ...field, path: field.path.replace(/^original\.(?!reportId)/, '') })),
  );
}
