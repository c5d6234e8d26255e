import { useImperativeHandle, useRef } from 'react';
import type { FieldProps } from './field';

/** Gives a field's `ref` the power to focus the element that takes the returned ref, and no other. */
export function useFocusHandle<Target extends HTMLElement>(ref: FieldProps<unknown>['ref']) {
  const target = useRef<Target>(null);
  useImperativeHandle(ref, () => ({ focus: () => target.current?.focus() }), []);
  return target;
}
