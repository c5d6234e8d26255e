/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { OwnProfile_ProfileFragment } from './own-profile-page.gen';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** A skill and its level. */
export type SkillInput = {
  /** The researcher's own estimate. */
  level: SkillLevel;
  /** Which skill. */
  name: SkillName;
};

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

/** All of a researcher's skills, each named once. */
export type SkillsInput = {
  /** From 1 to 3. */
  coreSkills: Array<SkillInput>;
  /** Any others. */
  otherSkills?: Array<SkillInput>;
};

export type SkillsSaveMutationVariables = Exact<{
  input: SkillsInput;
  languages: Array<string> | string;
}>;


export type SkillsSaveMutation = { profileSkillsSet: { __typename: 'ResearcherProfile', id: string }, profileLanguagesSet: (
    { __typename: 'ResearcherProfile' }
    & { ' $fragmentRefs'?: { 'OwnProfile_ProfileFragment': OwnProfile_ProfileFragment } }
  ) };


export const SkillsSaveDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SkillsSave"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SkillsInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"languages"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"profileSkillsSet"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"profileLanguagesSet"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"languages"},"value":{"kind":"Variable","name":{"kind":"Name","value":"languages"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnProfile_profile"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnProfile_profile"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ResearcherProfile"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"isPublic"}},{"kind":"Field","name":{"kind":"Name","value":"isStrikeForceMember"}},{"kind":"Field","name":{"kind":"Name","value":"missingParts"}},{"kind":"Field","name":{"kind":"Name","value":"dateOfBirth"}},{"kind":"Field","name":{"kind":"Name","value":"nationality"}},{"kind":"Field","name":{"kind":"Name","value":"country"}},{"kind":"Field","name":{"kind":"Name","value":"biography"}},{"kind":"Field","name":{"kind":"Name","value":"job"}},{"kind":"Field","name":{"kind":"Name","value":"hobbies"}},{"kind":"Field","name":{"kind":"Name","value":"quote"}},{"kind":"Field","name":{"kind":"Name","value":"languages"}},{"kind":"Field","name":{"kind":"Name","value":"isAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableStartAt"}},{"kind":"Field","name":{"kind":"Name","value":"unavailableEndAt"}},{"kind":"Field","name":{"kind":"Name","value":"coreSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"otherSkills"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"level"}}]}},{"kind":"Field","name":{"kind":"Name","value":"twitter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"linkedin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"github"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"blog"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"handle"}},{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<SkillsSaveMutation, SkillsSaveMutationVariables>;