import { defaultLimits, type SettableLimits } from '@parley/schema';

/** The gateway puts the operator's limits in the page. Vite's development server doesn't. */
export function limitOf(name: keyof SettableLimits) {
  const inPage = document.querySelector<HTMLMetaElement>(`meta[name=limit-${name}]`);
  return Number(inPage?.content ?? defaultLimits[name]);
}

export const passwordLimits = { passwordLeastCharacters: limitOf('passwordLeastCharacters') };
