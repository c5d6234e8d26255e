import { paths } from '../paths';
import type { Viewer } from '../session/viewer';

/** Where each kind of user starts. */
export function homePath({ kind, organization }: Viewer): string {
  if (kind === 'RESEARCHER') return paths.home;
  return kind === 'CUSTOMER' && organization
    ? paths.organization(organization.id)
    : paths.organizations;
}
