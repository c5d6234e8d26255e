export interface Option<Value extends string> {
  value: Value;
  label: string;
}

/** Turns react-aria's untyped keys back into values, in the order of the keys. */
export function valuesOf<Value extends string>(
  keys: readonly (string | number)[],
  options: Option<Value>[],
): Value[] {
  return keys.flatMap((key) => options.find(({ value }) => value === key)?.value ?? []);
}
