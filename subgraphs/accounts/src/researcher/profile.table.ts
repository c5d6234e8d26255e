import { instant } from '@parley/kit';
import type { RatedSkill } from '@parley/schema';
import { boolean, jsonb, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/** A researcher has no row until they first save something. */
export const profiles = accountsSchema.table('profiles', {
  id: text()
    .primaryKey()
    .references(() => users.id),
  isPublic: boolean().notNull(),

  /** YYYY-MM-DD. */
  dateOfBirth: text(),
  nationality: text(),
  country: text(),

  biography: text().notNull(),
  job: text().notNull(),
  hobbies: text().notNull(),
  quote: text().notNull(),

  coreSkills: jsonb().$type<RatedSkill[]>().notNull(),
  otherSkills: jsonb().$type<RatedSkill[]>().notNull(),
  languages: jsonb().$type<string[]>().notNull(),

  twitter: text().notNull(),
  linkedin: text().notNull(),
  github: text().notNull(),
  blog: text().notNull(),

  unavailableStartAt: instant(),
  unavailableEndAt: instant(),
});

export type ProfileContent = Omit<typeof profiles.$inferSelect, 'id'>;

export const emptyProfile: ProfileContent = {
  isPublic: false,
  dateOfBirth: null,
  nationality: null,
  country: null,
  biography: '',
  job: '',
  hobbies: '',
  quote: '',
  coreSkills: [],
  otherSkills: [],
  languages: [],
  twitter: '',
  linkedin: '',
  github: '',
  blog: '',
  unavailableStartAt: null,
  unavailableEndAt: null,
};
