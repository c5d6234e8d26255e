import type { Services } from '../context';
import { letterSchema } from './letter';
import { placeOfLetter, type MailRow } from './mail.table';

/** What a mail says, unless it has been sent. */
export function readLetter({ vault }: Services, { key, letter }: MailRow) {
  return letter ? letterSchema.parse(JSON.parse(vault.unseal(placeOfLetter(key), letter))) : null;
}
