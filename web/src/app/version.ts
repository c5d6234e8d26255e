import { makeVar } from '@apollo/client';
import { versionHeader } from '@parley/schema';

const loaded = document.querySelector<HTMLMetaElement>(`meta[name=${versionHeader}]`)?.content;

/** Whether the server now holds another build of the app than the one that is running here. */
export const isOutdated = makeVar(false);

export function noteVersion(served: string) {
  if (import.meta.env.PROD && served !== loaded) isOutdated(true);
}
