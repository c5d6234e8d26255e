/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** What a complete profile has. `SOCIAL_NETWORK` is LinkedIn, GitHub or X, and not a blog. */
export type ProfilePart =
  | 'AVATAR'
  | 'BIOGRAPHY'
  | 'CORE_SKILL'
  | 'SOCIAL_NETWORK';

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

export type OwnProfileQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnProfileQuery = { viewer: { __typename: 'User', id: string, username: string, firstName: string | null, lastName: string | null, avatarUrl: string | null, profile: { __typename: 'ResearcherProfile', id: string, username: string, isPublic: boolean, isStrikeForceMember: boolean, missingParts: Array<ProfilePart> | null, dateOfBirth: string | null, nationality: string | null, country: string | null, biography: string, job: string, hobbies: string, quote: string, languages: Array<string>, isAvailable: boolean | null, unavailableStartAt: string | null, unavailableEndAt: string | null, coreSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, otherSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, twitter: { __typename: 'SocialLink', handle: string, url: string } | null, linkedin: { __typename: 'SocialLink', handle: string, url: string } | null, github: { __typename: 'SocialLink', handle: string, url: string } | null, blog: { __typename: 'SocialLink', handle: string, url: string } | null } | null } | null };

export type OwnProfile_ProfileFragment = { __typename: 'ResearcherProfile', id: string, username: string, isPublic: boolean, isStrikeForceMember: boolean, missingParts: Array<ProfilePart> | null, dateOfBirth: string | null, nationality: string | null, country: string | null, biography: string, job: string, hobbies: string, quote: string, languages: Array<string>, isAvailable: boolean | null, unavailableStartAt: string | null, unavailableEndAt: string | null, coreSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, otherSkills: Array<{ __typename: 'Skill', name: SkillName, level: SkillLevel }>, twitter: { __typename: 'SocialLink', handle: string, url: string } | null, linkedin: { __typename: 'SocialLink', handle: string, url: string } | null, github: { __typename: 'SocialLink', handle: string, url: string } | null, blog: { __typename: 'SocialLink', handle: string, url: string } | null } & { ' $fragmentName'?: 'OwnProfile_ProfileFragment' };

export const OwnProfile_ProfileFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnProfile_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"isStrikeForceMember"}},{"kind":"Field","name":{"kind":"Name","value":"missingParts"}},{"kind":"Field","name":{"kind":"Name","value":"dateOfBirth"}},{"kind":"Field","name":{"kind":"Name","value":"nationality"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"biography"}},{"kind":"Field","name":{"kind":"Name","value":"job"}},{"kind":"Field","name":{"kind":"Name","value":"hobbies"}},{"kind":"Field","name":{"kind":"Name","value":"quote"}},{"kind":"Field","name":{"kind":"Name","value":"languages"}},{"kind":"Field","name":{"kind":"Name","value":"isAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableStartAt"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableEndAt"}},{"kind":"Field","name":{"kind":"Name","value":"coreSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"otherSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"twitter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"linkedin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"github"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"blog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<OwnProfile_ProfileFragment, unknown>;
export const OwnProfileDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnProfile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"firstName"}},{"kind":"Field","name":{"kind":"Name","value":"lastName"}},{"kind":"Field","name":{"kind":"Name","value":"avatarUrl"}},{"kind":"Field","name":{"kind":"Name","value":"profile"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnProfile_profile"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"unmask"}}]}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnProfile_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"isStrikeForceMember"}},{"kind":"Field","name":{"kind":"Name","value":"missingParts"}},{"kind":"Field","name":{"kind":"Name","value":"dateOfBirth"}},{"kind":"Field","name":{"kind":"Name","value":"nationality"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"biography"}},{"kind":"Field","name":{"kind":"Name","value":"job"}},{"kind":"Field","name":{"kind":"Name","value":"hobbies"}},{"kind":"Field","name":{"kind":"Name","value":"quote"}},{"kind":"Field","name":{"kind":"Name","value":"languages"}},{"kind":"Field","name":{"kind":"Name","value":"isAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableStartAt"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableEndAt"}},{"kind":"Field","name":{"kind":"Name","value":"coreSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"otherSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"twitter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"linkedin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"github"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"blog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<OwnProfileQuery, OwnProfileQueryVariables>;