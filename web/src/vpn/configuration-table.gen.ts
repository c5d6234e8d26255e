/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Something that a viewer may do to a VPN configuration. */
export type VpnConfigurationAction =
  | 'REVOKE';

/** Only an `ACTIVE` configuration connects. `SUSPENDED` lasts as long as its owner's suspension. */
export type VpnConfigurationStatus =
  | 'ACTIVE'
  | 'EXPIRED'
  | 'REVOKED'
  | 'SUSPENDED';

export type ConfigurationTable_ConfigurationFragment = { __typename: 'VpnConfiguration', id: string, label: string, serialNumber: string, createdAt: string, expiresAt: string, status: VpnConfigurationStatus, viewerActions: Array<VpnConfigurationAction>, owner: { __typename: 'User', id: string, username: string } | null } & { ' $fragmentName'?: 'ConfigurationTable_ConfigurationFragment' };

export const ConfigurationTable_ConfigurationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ConfigurationTable_configuration"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"VpnConfiguration"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"serialNumber"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"viewerActions"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]} as unknown as DocumentNode<ConfigurationTable_ConfigurationFragment, unknown>;