// Keys are ECDSA on P-256, which OpenVPN has read since 2.4 and which take a moment to make.

import { createPrivateKey, KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { days, hours, later } from '@parley/kit';
import * as x509 from '@peculiar/x509';

const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** A certificate and its private key, both as PEM. */
export interface KeyedCertificate {
  certificate: string;
  key: string;
}

/** A peer whose clock is slow would refuse what was signed a moment ago. */
const backdated = (now: Date) => later(now, -hours(1));

/** 16 bytes, the first of which keeps it positive and of one length however it is printed. */
function newSerialNumber() {
  const bytes = randomBytes(16);
  bytes.writeUInt8((bytes.readUInt8() & 0x3f) | 0x40);
  return bytes.toString('hex').toUpperCase();
}

async function newKeys() {
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const pem = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return { keys, key: pem.toString() };
}

async function signerOf({ certificate, key }: KeyedCertificate) {
  const { subjectName, publicKey } = new x509.X509Certificate(certificate);
  const der = createPrivateKey(key).export({ type: 'pkcs8', format: 'der' });
  return {
    signer: {
      issuer: subjectName,
      signingKey: await webcrypto.subtle.importKey('pkcs8', der, algorithm, false, ['sign']),
      signingAlgorithm: algorithm,
    },
    signerId: await x509.AuthorityKeyIdentifierExtension.create(publicKey),
  };
}

export async function createRootCertificate(now: Date): Promise<KeyedCertificate> {
  const { keys, key } = await newKeys();
  const { keyCertSign, cRLSign } = x509.KeyUsageFlags;
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    name: 'CN=Parley VPN authority',
    serialNumber: newSerialNumber(),
    notBefore: backdated(now),
    notAfter: later(now, days(20 * 365)),
    keys,
    signingAlgorithm: algorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(keyCertSign | cRLSign, true),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return { certificate: root.toString('pem'), key };
}

/** Each end of a connection checks the other's usage, so that a client can't pose as the server. */
const roles = {
  client: { usage: x509.ExtendedKeyUsage.clientAuth, lifetime: days(365) },
  server: { usage: x509.ExtendedKeyUsage.serverAuth, lifetime: days(3 * 365) },
};

interface CertificateRequest {
  role: keyof typeof roles;
  commonName: string;
  now: Date;
}

export async function issueCertificate(
  root: KeyedCertificate,
  { role, commonName, now }: CertificateRequest,
) {
  const { signer, signerId } = await signerOf(root);
  const { keys, key } = await newKeys();
  const serialNumber = newSerialNumber();
  const issued = await x509.X509CertificateGenerator.create({
    ...signer,
    subject: [{ CN: [commonName] }],
    serialNumber,
    notBefore: backdated(now),
    notAfter: later(now, roles[role].lifetime),
    publicKey: keys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([roles[role].usage]),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
      signerId,
    ],
  });
  return { certificate: issued.toString('pem'), key, serialNumber, expiresAt: issued.notAfter };
}

export interface Revocation {
  serialNumber: string;
  since: Date;
  /** False for a hold, which a later list may lift. */
  isFinal: boolean;
}

/** OpenVPN refuses every client once its list has expired, so a list outlasts any outage. */
const listLifetime = days(365);

export async function signRevocationList(
  root: KeyedCertificate,
  { revocations, number, now }: { revocations: Revocation[]; number: number; now: Date },
) {
  const { signer, signerId } = await signerOf(root);
  const { privilegeWithdrawn, certificateHold } = x509.X509CrlReason;
  const list = await x509.X509CrlGenerator.create({
    ...signer,
    thisUpdate: backdated(now),
    nextUpdate: later(now, listLifetime),
    extensions: [signerId, listNumberExtension(number)],
    entries: revocations.map(({ serialNumber, since, isFinal }) => ({
      serialNumber,
      revocationDate: since,
      reason: isFinal ? privilegeWithdrawn : certificateHold,
    })),
  });
  // OpenSSL reads a list under no other label.
  return `${x509.PemConverter.encode(list.rawData, 'X509 CRL')}\n`;
}

/** The library has no class for a list's number, which is one DER integer. */
function listNumberExtension(number: number) {
  const bytes = Buffer.alloc(Math.floor(number.toString(2).length / 8) + 1);
  bytes.writeUIntBE(number, 0, bytes.length);
  return new x509.Extension('2.5.29.20', false, Uint8Array.of(0x02, bytes.length, ...bytes));
}
