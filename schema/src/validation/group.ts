import * as z from 'zod/mini';
import { findInvisibleCharacter, formatted } from './text';

// These values are stored: add, never rename.

/** The members of a `CUSTOM` group are picked, and those of the others computed. */
export const groupKinds = ['STRIKE_FORCE', 'ALL_RESEARCHERS', 'CUSTOM'] as const;
export type GroupKind = (typeof groupKinds)[number];

export const groupAccessModes = ['ON_INVITATION', 'OPEN'] as const;
export type GroupAccessMode = (typeof groupAccessModes)[number];

export const groupRules = z.object({
  name: formatted({
    maxCharacters: 60,
    tidy: (value) => value.normalize('NFC').replace(/\s+/g, ' '),
    findFlaw: findInvisibleCharacter,
  }),
  accessMode: z.enum(groupAccessModes),
});
export type GroupDetails = z.infer<typeof groupRules>;
