/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** How good a researcher says they are at a skill. */
export type SkillLevel =
  | 'ADVANCED'
  | 'BEGINNER'
  | 'EXPERT'
  | 'INTERMEDIATE';

/** A field of security research. */
export type SkillName =
  | 'ACTIVE_DIRECTORY'
  | 'ANDROID'
  | 'API'
  | 'AUTHENTICATION'
  | 'BINARY_EXPLOITATION'
  | 'BUSINESS_LOGIC'
  | 'CLOUD'
  | 'CODE_REVIEW'
  | 'CONTAINERS'
  | 'CRYPTOGRAPHY'
  | 'DESKTOP'
  | 'FUZZING'
  | 'HARDWARE'
  | 'INDUSTRIAL_SYSTEMS'
  | 'IOS'
  | 'MACHINE_LEARNING'
  | 'NETWORK'
  | 'RADIO'
  | 'RECONNAISSANCE'
  | 'REVERSE_ENGINEERING'
  | 'SMART_CONTRACTS'
  | 'SOCIAL_ENGINEERING'
  | 'SUPPLY_CHAIN'
  | 'WEB';

export type ResearcherCards_ProfileFragment = { __typename: 'ResearcherProfile', id: string, username: string, avatarUrl: string | null, job: string, country: string | null, isStrikeForceMember: boolean, isAvailable: boolean | null, coreSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }> } & { ' $fragmentName'?: 'ResearcherCards_ProfileFragment' };

export const ResearcherCards_ProfileFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ResearcherCards_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"job"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"isStrikeForceMember"}},{"kind":"Field","name":{"kind":"Name","value":"isAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"coreSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}}]}}]} as unknown as DocumentNode<ResearcherCards_ProfileFragment, unknown>;