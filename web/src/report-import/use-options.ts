import { useMutation } from '@apollo/client/react';
import type { DateOrder, ImportField, ImportState } from '@parley/schema';
import { useState } from 'react';
import { describeFailure } from '../errors/describe-failure';
import type { Import } from './whole-import';
import { ImportConfigureDocument } from './whole-import.gen';

export interface Choices {
  /** Null leaves a field without a column. A field that is missing goes by its header. */
  columns: Map<ImportField, string | null>;
  states: Map<string, ImportState>;
  dateOrder: DateOrder | null;
  timeZone: string | null;
}

const choicesIn = ({ columns, states, dateOrder, timeZone }: Import['options']): Choices => ({
  columns: new Map(columns?.map(({ field, column }) => [field, column])),
  states: new Map(states?.map(({ value, state }) => [value, state])),
  dateOrder,
  timeZone,
});

const inputOf = ({ columns, states, ...dates }: Choices) => ({
  columns: Array.from(columns, ([field, column]) => ({ field, column })),
  states: Array.from(states, ([value, state]) => ({ value, state })),
  ...dates,
});

/** How to read the file: what the server has, under the changes that it has not checked yet. */
export function useOptions({ id, status, options }: Import) {
  const [draft, setDraft] = useState<Choices>();
  const [configure, { loading, error }] = useMutation(ImportConfigureDocument);
  const choices = draft ?? choicesIn(options);

  return {
    choices,
    isChanged: draft !== undefined,
    isChecking: loading || status === 'CHECKING',
    error: error && describeFailure(error),
    change: (changes: Partial<Choices>) => setDraft({ ...choices, ...changes }),
    check: () => {
      const onCompleted = () => setDraft((latest) => (latest === draft ? undefined : latest));
      void Promise.allSettled([
        configure({ variables: { id, input: inputOf(choices) }, onCompleted }),
      ]);
    },
  };
}

export type Options = ReturnType<typeof useOptions>;
