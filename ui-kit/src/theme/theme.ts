import { useSyncExternalStore } from 'react';

const themes = ['system', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

const storageKey = 'parley.theme';
const listeners = new Set<() => void>();

export function isTheme(value: unknown): value is Theme {
  return themes.some((theme) => theme === value);
}

export function savedTheme(): Theme {
  const saved = localStorage.getItem(storageKey);
  return isTheme(saved) ? saved : 'system';
}

export function setTheme(theme: Theme) {
  localStorage.setItem(storageKey, theme);
  document.documentElement.dataset.theme = theme;
  for (const listener of listeners) listener();
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, savedTheme);
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
