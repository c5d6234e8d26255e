import { scopeChecker, type Scope } from '@parley/schema';
import { useMemo } from 'react';
import { useDebounced } from '../api/use-debounced';

/** Waits for a pause in the typing, so that a screen reader isn't given a verdict for each key. */
export function useScopeCheck(typed: string, { inScope, outOfScope }: Scope) {
  const target = useDebounced(typed.trim());
  const check = useMemo(() => scopeChecker({ inScope, outOfScope }), [inScope, outOfScope]);
  return useMemo(() => (target === '' ? undefined : check(target)), [check, target]);
}
