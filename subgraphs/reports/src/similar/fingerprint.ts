import { crc32 } from 'node:zlib';
import { nameOf, targetOf } from './target';
import type { Term } from './terms';

/** What is kept of a report's terms. It has none of their text. */
export type Fingerprint = Pick<Term, 'hash' | 'weight'>[];

/** Four for the hash, and one for the weight in tenths. */
const bytesPerTerm = 5;

export function pack(fingerprint: Fingerprint): Uint8Array {
  const bytes = Buffer.alloc(fingerprint.length * bytesPerTerm);
  fingerprint.forEach(({ hash, weight }, at) => {
    bytes.writeInt32BE(hash, at * bytesPerTerm);
    bytes.writeUInt8(Math.round(weight * 10), at * bytesPerTerm + 4);
  });
  return bytes;
}

export function unpack({ buffer, byteOffset, byteLength }: Uint8Array): Fingerprint {
  const bytes = new DataView(buffer, byteOffset, byteLength);
  const fingerprint: Fingerprint = [];
  for (let at = 0; at < byteLength; at += bytesPerTerm) {
    fingerprint.push({ hash: bytes.getInt32(at), weight: bytes.getUint8(at + 4) / 10 });
  }
  return fingerprint;
}

const mostKeyTerms = 200;

/** The terms by which the index finds a report: its words, and the pairs that it insists on. */
export const keyTermsOf = (terms: Term[]) =>
  terms.filter(({ weight }) => weight >= 1).slice(0, mostKeyTerms);

// A key is its organization's own, so a look-up never wades through the reports of another.

export const keyOfTerm = (organizationId: string, { hash }: Term) => hash ^ crc32(organizationId);

export const keyOfTarget = (organizationId: string, scopeUrl: string) =>
  crc32(`/${nameOf(targetOf(scopeUrl))}`) ^ crc32(organizationId);
