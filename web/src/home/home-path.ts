import type { UserKind } from '@parley/schema';
import { client } from '../api/client';
import { paths } from '../paths';
import { HomePathDocument } from './home-path.gen';

/** Where each kind of user starts. */
export async function homePath(kind: UserKind | undefined): Promise<string> {
  if (kind === 'ADMIN') return paths.organizations;
  if (kind !== 'CUSTOMER') return paths.home;

  const { data } = await client.query({ query: HomePathDocument });
  const organization = data.organizations?.nodes[0];
  return organization ? paths.organization(organization.id) : paths.organizations;
}
