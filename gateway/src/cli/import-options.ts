import { dateOrders, importFields, importStates, type ImportOptions } from '@parley/schema';
import { InvalidArgumentError } from 'commander';

/** As the command line spells the API's values. */
export const flagOf = (value: string) => value.toLowerCase().replaceAll('_', '-');

function oneOf<Value extends string>(values: readonly Value[], given: string) {
  const value = values.find((each) => flagOf(each) === flagOf(given.trim()));
  if (!value)
    throw new InvalidArgumentError(`"${given}" is none of ${values.map(flagOf).join(', ')}.`);
  return value;
}

export function addColumn(given: string, earlier: ImportOptions['columns']) {
  const [, field, column] = /^(.*?)=(.*)$/s.exec(given) ?? [];
  if (field === undefined) throw new InvalidArgumentError('Write it as title=Headline.');
  return [...(earlier ?? []), { field: oneOf(importFields, field), column }];
}

export function addState(given: string, earlier: ImportOptions['states']) {
  const [, value, state = ''] = /^(.*)=(.*)$/s.exec(given) ?? [];
  if (value === undefined) throw new InvalidArgumentError('Write it as Done=fixed.');
  return [...(earlier ?? []), { value, state: oneOf(importStates, state) }];
}

export const readDateOrder = (given: string) => oneOf(dateOrders, given);
