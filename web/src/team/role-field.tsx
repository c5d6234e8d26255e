import { Trans, useLingui } from '@lingui/react/macro';
import type { MemberRole } from '@parley/schema';
import { ChoiceGroup, Link, type FieldProps } from '@parley/ui-kit';
import { roleNames, roleSummaries } from '../organizations/role-names';
import { paths } from '../paths';

interface Props extends Omit<FieldProps<MemberRole>, 'label'> {
  roles: MemberRole[];
}

export function RoleField({ roles, ...field }: Props) {
  const { t } = useLingui();
  return (
    <ChoiceGroup
      {...field}
      label={t`Role`}
      options={roles.map((value) => ({
        value,
        label: t(roleNames[value]),
        description: t(roleSummaries[value]),
      }))}
      description={
        <Trans>
          Below manager, a member sees only the assets whose team they are in.{' '}
          <Link href={paths.permissions} target="_blank">
            Compare the roles
          </Link>
        </Trans>
      }
    />
  );
}
