import { boolean, text, timestamp } from 'drizzle-orm/pg-core';
import { strikeForceStatuses } from '../validation/strike-force';
import { locales, userKinds } from '../vocabulary';
import { id, published } from './published';

export const userFacts = published
  .view('user_facts', {
    id: id(),
    kind: text({ enum: userKinds }).notNull(),
    username: text().notNull(),
    isDeleted: boolean().notNull(),
    locale: text({ enum: locales }),
  })
  .existing();

/** For the payment provider alone: the researchers that are not deleted. */
export const researcherEmails = published
  .view('researcher_emails', { id: id(), email: text().notNull() })
  .existing();

/** The customers and admins that are not deleted, as their colleagues know them. */
export const contacts = published
  .view('contacts', {
    id: id(),
    kind: text({ enum: userKinds }).notNull(),
    username: text().notNull(),
    fullName: text().notNull(),
    email: text().notNull(),
    /** The address in the form that is compared: see `loginKey`. */
    emailKey: text().notNull(),
    locale: text({ enum: locales }),
    isSuspended: boolean().notNull(),
  })
  .existing();

/** Every researcher. An active one is neither suspended nor deleted. */
export const researcherFacts = published
  .view('researcher_facts', {
    id: id(),
    strikeForceStatus: text({ enum: strikeForceStatuses }).notNull(),
    isActive: boolean().notNull(),
    /** A suspension outlasts the account's deletion. */
    isSuspended: boolean().notNull(),
    /** The username in the form that is compared: see `loginKey`. */
    usernameKey: text().notNull(),
    hasPublicProfile: boolean().notNull(),
    /** When they say that they are away. Either end can be open. */
    awayFrom: timestamp({ withTimezone: true }),
    awayUntil: timestamp({ withTimezone: true }),
  })
  .existing();

/** The customers whom an organization's identity provider signs in. */
export const signOnAccounts = published
  .view('sign_on_accounts', {
    userId: id(),
    organizationId: id(),
    issuer: text().notNull(),
    hasPassword: boolean().notNull(),
  })
  .existing();

/** The current terms for researchers, and the provider's, that each has yet to accept. */
export const unacceptedPaymentTerms = published
  .view('unaccepted_payment_terms', { userId: id(), versionId: id() })
  .existing();
