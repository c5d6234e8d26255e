/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../api/schema.gen';

import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type MediationSummary_MediationFragment = { __typename: 'Mediation', id: string, subject: Types.MediationSubject, side: Types.MediationSide, endsAt: string, resolvedAt: string | null, viewerCanResolve: boolean } & { ' $fragmentName'?: 'MediationSummary_MediationFragment' };

export const MediationSummary_MediationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MediationSummary_mediation"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Mediation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"subject"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"endsAt"}},{"kind":"Field","name":{"kind":"Name","value":"resolvedAt"}},{"kind":"Field","name":{"kind":"Name","value":"viewerCanResolve"}}]}}]} as unknown as DocumentNode<MediationSummary_MediationFragment, unknown>;