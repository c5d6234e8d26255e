/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type PaymentTermsAgreeMutationVariables = Exact<{ [key: string]: never; }>;


export type PaymentTermsAgreeMutation = { paymentTermsAccept: { __typename: 'PaymentProfile', id: string, hasAcceptedTerms: boolean } };


export const PaymentTermsAgreeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PaymentTermsAgree"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"paymentTermsAccept"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"hasAcceptedTerms"}}]}}]}}]} as unknown as DocumentNode<PaymentTermsAgreeMutation, PaymentTermsAgreeMutationVariables>;