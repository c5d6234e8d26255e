import { compactVerify, decodeProtectedHeader } from 'jose';
import type { z } from 'zod';
import {
  hashedContent,
  hashOf,
  receiptClaims,
  receiptHeader,
  type ReceiptClaims,
} from '../receipt.format';
import { InvalidReceipt, UncheckableReceipt } from './failures';
import { savedText } from './saved-text';
import type { TrustedKeys } from './trusted-keys';

/**
 * The first two parts are signed as they are spelt, but the signature is not. Its last character
 * has four spare bits, which decoders ignore, so they are held to zero here.
 */
const compactForm = /^[\w-]+\.[\w-]+\.[\w-]{85}[AQgw]$/;

/** What a receipt attests, if one of the keys signed it. The receipt only says which to try. */
export async function checkReceipt(file: Buffer, keys: TrustedKeys) {
  const signed = textOf(file, 'receipt');
  if (!compactForm.test(signed)) throw new InvalidReceipt(whyMalformed(signed));

  const keyId = keyIdOf(signed);
  const key = keys.get(keyId);
  if (!key) {
    throw new InvalidReceipt(
      'The receipt names a key that is not in the key file. It was altered, comes from another installation, or is newer than the key file.',
    );
  }
  const { payload } = await compactVerify(signed, key, { algorithms: [receiptHeader.alg] }).catch(
    () => {
      throw new InvalidReceipt('The signature does not match: the receipt was altered or forged.');
    },
  );
  return { ...read(receiptClaims, Buffer.from(payload).toString()), keyId };
}

/** The report that a checked receipt's hash covers, if the file is that. */
export function checkContent(file: Buffer, { contentHash }: ReceiptClaims) {
  const content = textOf(file, 'content file');
  if (hashOf(content) === contentHash) return read(hashedContent, content);
  throw new InvalidReceipt(
    /^\s|[\r\n]|\s$/.test(content)
      ? 'The content file has added spaces or line breaks, so its hash differs. It was issued as one line: download it again.'
      : "The content file does not have the receipt's hash. It was altered, or is another report's.",
  );
}

function textOf(file: Buffer, name: string) {
  const text = savedText(file);
  if (text === undefined || text.includes('\0')) {
    throw new InvalidReceipt(
      `The ${name} is neither UTF-8 nor UTF-16 with a byte-order mark. It was altered, or saved in another encoding: download it again.`,
    );
  }
  return text;
}

const malformed = 'This is not a receipt, or it was altered or cut short.';

function whyMalformed(text: string) {
  if (text.trim() === '') return 'The receipt is empty.';
  if (text.trimStart().startsWith('{')) {
    return 'This is JSON, and not a receipt. Keys go after --key, and hashed content after --content.';
  }
  if (compactForm.test(text.replaceAll(/[\s"']/g, ''))) {
    return 'The receipt has added spaces, line breaks or quotes, as pasting or mailing it can leave. It was issued as one line: remove them, or download it again.';
  }
  return malformed;
}

function keyIdOf(signed: string) {
  try {
    const { typ, kid } = decodeProtectedHeader(signed);
    if (typ === receiptHeader.typ && kid) return kid;
  } catch {
    // An unreadable header is refused like a wrong one.
  }
  throw new InvalidReceipt(malformed);
}

function read<Value>(format: z.ZodType<Value>, json: string) {
  try {
    return format.parse(JSON.parse(json));
  } catch {
    throw new UncheckableReceipt(
      'The signature is good, but this version of Parley does not know the format. Use a later one.',
    );
  }
}
