import { Trans as LinguiTrans, type TransProps } from '@lingui/react';

/**
 * What the `Trans` macro expands to. Lingui looks for a message's tags after it has filled in the
 * values, and so would take a person's `<b>` or `<0/>` for its own. It leaves an element alone.
 */
export function Trans({ values, ...message }: TransProps) {
  const entries = Object.entries(values ?? {}).map(([name, value]): [string, unknown] => [
    name,
    typeof value === 'string' && /[<>]/.test(value) ? <>{value}</> : value,
  ]);
  return <LinguiTrans {...message} values={Object.fromEntries(entries)} />;
}
