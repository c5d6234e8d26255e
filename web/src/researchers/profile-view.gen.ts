/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { ProfileAction_ProfileFragment } from './profile-action.gen';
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

export type ProfileView_ProfileFragment = (
  { __typename: 'ResearcherProfile', id: string, username: string, avatarUrl: string | null, isStrikeForceMember: boolean, country: string | null, biography: string, job: string, hobbies: string, quote: string, languages: Array<string>, coreSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, otherSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, twitter: { __typename: 'SocialLink', handle: string, url: string } | null, linkedin: { __typename: 'SocialLink', handle: string, url: string } | null, github: { __typename: 'SocialLink', handle: string, url: string } | null, blog: { __typename: 'SocialLink', handle: string, url: string } | null }
  & { ' $fragmentRefs'?: { 'ProfileAction_ProfileFragment': ProfileAction_ProfileFragment } }
) & { ' $fragmentName'?: 'ProfileView_ProfileFragment' };

export const ProfileView_ProfileFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProfileView_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"isStrikeForceMember"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"biography"}},{"kind":"Field","name":{"kind":"Name","value":"job"}},{"kind":"Field","name":{"kind":"Name","value":"hobbies"}},{"kind":"Field","name":{"kind":"Name","value":"quote"}},{"kind":"Field","name":{"kind":"Name","value":"languages"}},{"kind":"Field","name":{"kind":"Name","value":"coreSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"otherSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"twitter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"linkedin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"github"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"blog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProfileAction_profile"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProfileAction_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"isReportedByViewer"}}]}}]} as unknown as DocumentNode<ProfileView_ProfileFragment, unknown>;