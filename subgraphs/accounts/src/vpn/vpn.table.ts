import { instant, primaryId } from '@parley/kit';
import { vpnProtocols } from '@parley/schema';
import { index, integer, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/** The key of a table that has one row at most. */
const onlyId = () =>
  text({ enum: ['vpn'] })
    .primaryKey()
    .default('vpn');

export const vpnAuthority = accountsSchema.table('vpn_authority', {
  id: onlyId(),
  certificate: text().notNull(),
  sealedKey: text().notNull(),
  sealedTlsCryptKey: text().notNull(),
  /** When the latest certificate that it gave a server ends. */
  serverCertificateExpiresAt: instant(),
});

/** The latest list that the authority signed. */
export const vpnRevocationList = accountsSchema.table('vpn_revocation_list', {
  id: onlyId(),
  number: integer().notNull(),
  entriesDigest: text().notNull(),
  pem: text().notNull(),
  signedAt: instant().notNull(),
});

export const vpnServer = accountsSchema.table('vpn_server', {
  id: onlyId(),
  host: text().notNull(),
  port: integer().notNull(),
  protocol: text({ enum: vpnProtocols }).notNull(),
  /** Of the token with which it reports connections. */
  tokenDigest: text(),
});

/** What is kept of a client's certificate. Its private key never is. */
export const vpnConfigurations = accountsSchema.table(
  'vpn_configurations',
  {
    /** Also the certificate's common name. */
    id: primaryId('vpn'),
    /** Null once the account is deleted. The row stays for the revocation list. */
    userId: text().references(() => users.id),
    label: text().notNull(),
    serialNumber: text().notNull().unique(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.userId)],
);

export type VpnConfigurationRow = typeof vpnConfigurations.$inferSelect;
