import { useQuery } from '@apollo/client/react';
import type { FlagKey } from '@parley/schema';
import { FlagsDocument } from './use-flag.gen';

/** Undefined until the server has answered. */
export function useFlag(key: FlagKey) {
  return useQuery(FlagsDocument).data?.flags?.find((flag) => flag.key === key)?.isOn;
}
