import { useRouteContext } from '@tanstack/react-router';
import { client } from '../api/client';
import { ViewerDocument } from './viewer.gen';

/** For route guards. Only the first call asks the server. */
export async function loadViewer() {
  const { data } = await client.query({ query: ViewerDocument });
  return data.viewer;
}

export function useViewer() {
  const { viewer } = useRouteContext({ from: '/_app' });
  if (!viewer) throw new Error('Only the pages behind the sign-in guard have a viewer.');
  return viewer;
}
