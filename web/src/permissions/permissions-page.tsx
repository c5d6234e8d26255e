import type { MessageDescriptor } from '@lingui/core';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  comesWithBillingAccess,
  memberRoles,
  organizationPermissions,
  programPermissions,
  programTeamRoles,
  rankInProgram,
  roleHas,
  type Permission,
} from '@parley/schema';
import { Badge, Page, Section, Table, Text } from '@parley/ui-kit';
import { programRoleNames, roleNames } from '../organizations/role-names';
import { paths } from '../paths';
import { organizationPermissionNames, programPermissionNames } from './permission-names';

interface Holder {
  name: string;
  holds: (permission: Permission) => boolean;
}

/** Drawn from the matrix that the server enforces. */
export function PermissionsPage() {
  const { t } = useLingui();
  const inOrganization: Holder[] = [
    ...memberRoles.map((role) => ({ name: t(roleNames[role]), holds: roleHas.bind(null, role) })),
    { name: t`Billing access`, holds: comesWithBillingAccess },
  ];
  const inProgram = programTeamRoles.map((role) => ({
    name: t(programRoleNames[role]),
    holds: roleHas.bind(null, rankInProgram[role]),
  }));

  return (
    <Page
      title={t`Roles and permissions`}
      breadcrumbs={[{ label: t`Help`, href: paths.help }]}
      summary={t`Each role can do all that the roles before it can.`}
    >
      <Section title={t`In an organization`}>
        <Text as="p">
          <Trans>
            Below manager, a role holds only on the assets whose team the member is in. An asset’s
            owner is at least its asset manager. The organization’s owner can give billing access to
            any member, on top of their role.
          </Trans>
        </Text>
        <Matrix
          label={t`In an organization`}
          rows={organizationPermissions.map((id) => ({
            id,
            name: organizationPermissionNames[id],
          }))}
          holders={inOrganization}
        />
      </Section>
      <Section title={t`In a program`}>
        <Text as="p">
          <Trans>
            Members bring their role to the programs of their assets. There, an asset manager or a
            manager can do what a program owner can, and the organization’s owner is the master.
          </Trans>
        </Text>
        <Matrix
          label={t`In a program`}
          rows={programPermissions.map((id) => ({ id, name: programPermissionNames[id] }))}
          holders={inProgram}
        />
      </Section>
    </Page>
  );
}

interface MatrixProps {
  label: string;
  rows: { id: Permission; name: MessageDescriptor }[];
  holders: Holder[];
}

function Matrix({ label, rows, holders }: MatrixProps) {
  const { t } = useLingui();
  const yes = <Badge tone="success">{t`Yes`}</Badge>;
  const no = <Text tone="neutral">{t`No`}</Text>;
  return (
    <Table
      label={label}
      rows={rows}
      columns={[
        { header: t`Action`, cell: ({ name }) => t(name) },
        ...holders.map(({ name, holds }) => ({
          header: name,
          isLabelledOnPhone: true,
          cell: ({ id }: { id: Permission }) => (holds(id) ? yes : no),
        })),
      ]}
    />
  );
}
