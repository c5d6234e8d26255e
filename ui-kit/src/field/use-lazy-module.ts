import { useEffect, useState } from 'react';

/**
 * Fetches a heavy module once it is needed. It suits extras only: if the download fails, the
 * result stays undefined and the component carries on without it.
 */
export function useLazyModule<Module>(load: () => Promise<Module>, isNeeded: boolean) {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (isNeeded) load().then(setModule, () => setModule(undefined));
  }, [load, isNeeded]);
  return module;
}
