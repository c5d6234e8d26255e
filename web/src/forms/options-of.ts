import { i18n, type MessageDescriptor } from '@lingui/core';

export const optionsOf = <Value extends string>(
  values: readonly Value[],
  names: Record<Value, MessageDescriptor>,
) => values.map((value) => ({ value, label: i18n._(names[value]) }));
