import { generateKeyPairSync } from 'node:crypto';
import { calculateJwkThumbprint, CompactSign, decodeJwt, decodeProtectedHeader } from 'jose';
import { expect, test } from 'vitest';
import { checkContent, checkReceipt, InvalidReceipt, readTrustedKeys, UncheckableReceipt } from '.';
// Signed with OpenSSL, as the manual describes. It stands for what is already issued: never renew it.
import sample from './version-1.sample.json';

const keysOf = (key) => readTrustedKeys(Buffer.from(JSON.stringify(key)));
const keys = await keysOf(sample.key);
const check = (file, trusted = keys) => checkReceipt(Buffer.from(file), trusted);
const claims = await check(sample.receipt);

const powerShell = (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
const asSaved = (text) => [
  ...[text, `${text}\n`, `${text}\r\n`, `\ufeff${text}`].map((each) => Buffer.from(each)),
  powerShell(text),
  powerShell(text).swap16(),
];

/** Each byte with its lowest bit flipped, and every other value for the marks and the ends. */
function* withOneByteChanged(file) {
  for (const [place, byte] of file.entries()) {
    const isEdge = place < 3 || place >= file.length - 4 || byte > 127;
    for (let flip = 1; flip <= (isEdge ? 255 : 1); flip++) yield file.with(place, byte ^ flip);
  }
}

async function notRefused(text, checkFile) {
  const passed = [];
  for (const saved of asSaved(text)) {
    for (const changed of withOneByteChanged(new Uint8Array(saved))) {
      const outcome = await checkFile(Buffer.from(changed)).catch((error) => error);
      if (!(outcome instanceof InvalidReceipt)) passed.push(Buffer.from(changed).toString());
    }
  }
  return passed;
}

test('a version 1 receipt and its content verify, however they were saved', async () => {
  expect(claims).toMatchObject({
    kind: 'submission',
    submittedAt: '2026-03-01T09:30:00.000Z',
    report: { number: 42 },
    program: { versionNumber: 3 },
    rewardTable: { low: null, critical: { amount: 100_000, currency: 'EUR' } },
  });
  for (const file of asSaved(sample.receipt)) expect(await check(file)).toEqual(claims);
  for (const file of asSaved(sample.content)) {
    expect(checkContent(file, claims)).toMatchObject({ description: 'a\nb', cwe: 89 });
  }
  for (const file of asSaved(JSON.stringify({ keys: [sample.key] }, null, 2))) {
    expect(await check(sample.receipt, await readTrustedKeys(file))).toEqual(claims);
  }
});

test('with one byte changed they fail, however they were saved', async () => {
  expect(await notRefused(sample.receipt, check)).toEqual([]);
  expect(await notRefused(sample.content, async (file) => checkContent(file, claims))).toEqual([]);
});

test.each([
  ['is empty', ''],
  ['added spaces, line breaks or quotes', sample.receipt.replaceAll(/.{76}/g, '$&\r\n')],
  ['added spaces, line breaks or quotes', `"${sample.receipt}" \n\n`],
  ['another encoding', Buffer.from(sample.receipt, 'utf16le')],
  ['after --content', sample.content],
  ['cut short', sample.receipt.slice(0, -1)],
  ['cut short', `${sample.receipt}==`],
])('a damaged file is refused with its cause: %s', async (cause, file) => {
  await expect(check(file)).rejects.toThrow(cause);
});

test('only the given keys are trusted, and only for receipts of a known version', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const jwk = publicKey.export({ format: 'jwk' });
  const kid = await calculateJwkThumbprint(jwk);
  const sign = (header, changes = {}) =>
    new CompactSign(Buffer.from(JSON.stringify({ ...decodeJwt(sample.receipt), ...changes })))
      .setProtectedHeader({ ...decodeProtectedHeader(sample.receipt), ...header })
      .sign(privateKey);

  await expect(check(await sign({ jwk }))).rejects.toThrow('altered or forged');
  await expect(check(await sign({ jwk, kid }))).rejects.toThrow('not in the key file');

  const theirs = await keysOf(jwk);
  expect(await check(await sign({ kid }), theirs)).toEqual({ ...claims, keyId: kid });
  await expect(check(await sign({ kid, typ: 'JWT' }), theirs)).rejects.toThrow(InvalidReceipt);
  await expect(check(await sign({ kid }, { version: 2 }), theirs)).rejects.toThrow(
    UncheckableReceipt,
  );
  await expect(keysOf({ keys: [] })).rejects.toThrow(UncheckableReceipt);
});
