import { useEffect, useState } from 'react';

/** The value once it has stopped changing, so that typing doesn't send a query for each key. */
export function useDebounced<Value extends string | number | null | undefined>(
  value: Value,
): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), 250);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
