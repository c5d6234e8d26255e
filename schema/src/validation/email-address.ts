import { isDomainName } from './host';
import { findInvisibleCharacter, formatted } from './text';

/** RFC 5322's atom, less the `%` and `!` with which some relays route to another address. */
const atom = /^[\w#$&'*+/=?^`{|}~-]+$/;

/** `=?` opens an encoded word, which some mail software decodes into any other text. */
const isMailbox = (mailbox: string) =>
  mailbox.length <= 64 &&
  !mailbox.includes('=?') &&
  mailbox.split('.').every((part) => atom.test(part));

function isPlainAddress(address: string): boolean {
  const [mailbox = '', domain = '', ...others] = address.split('@');
  return others.length === 0 && isMailbox(mailbox) && !domain.includes('_') && isDomainName(domain);
}

export const emailAddress = formatted({
  maxCharacters: 254,
  tidy: (value) => value.normalize('NFC'),
  findFlaw: (value) =>
    findInvisibleCharacter(value) ??
    (isPlainAddress(value) ? undefined : { code: 'INVALID_EMAIL' }),
});
