import type { FieldProps } from '@parley/ui-kit';
import type { ReactNode } from 'react';

/** Puts a `Field` around a text, so that forms with different values can share a set of fields. */
export type ConnectText<Name extends string> = (
  name: Name,
  render: (field: Omit<FieldProps<string>, 'label'>) => ReactNode,
) => ReactNode;
