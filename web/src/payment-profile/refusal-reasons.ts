import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { IdentityRefusalReason } from '@parley/schema';

/** What went wrong with a proof, and what the researcher can do about it. */
export const refusalAdvice: Record<IdentityRefusalReason, MessageDescriptor> = {
  UNREADABLE: msg`The document could not be read. Send a sharp picture in colour, without glare.`,
  NOT_ACCEPTED: msg`This kind of document is not accepted. Send a passport, an identity card, a driving licence or a residence permit.`,
  EXPIRED: msg`The document has expired. Send one that is still valid.`,
  INCOMPLETE: msg`Part of the document is missing. Send both sides, with all four corners showing.`,
  MISSING: msg`No identity document was among the files. Check what you upload.`,
  MISMATCHED_DATA: msg`The document does not match the identity that you entered. Correct your name, date of birth or nationality.`,
  MISMATCHED_ACCOUNT_DATA: msg`The document does not match the holder of your bank account. Check your bank accounts.`,
  OTHER: msg`It was refused for another reason.`,
};
