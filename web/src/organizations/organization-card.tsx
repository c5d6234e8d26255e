import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Card, Link, Person, PlainText, Stack } from '@parley/ui-kit';
import {
  OrganizationCard_OrganizationFragmentDoc as fragment,
  type OrganizationCard_OrganizationFragment,
} from './organization-card.gen';

interface Props {
  organization: FragmentType<OrganizationCard_OrganizationFragment>;
}

/** What an organization says of itself, beside its programs. */
export function OrganizationCard({ organization }: Props) {
  const { data } = useSuspenseFragment({ fragment, from: organization });
  const website = data.website && (
    <Link href={data.website} target="_blank">
      {new URL(data.website).host}
    </Link>
  );

  return (
    <Card>
      <Stack gap={3}>
        <Person name={data.name} avatarUrl={data.logoUrl} isLogo size="large" subtitle={website} />
        {data.description && <PlainText>{data.description}</PlainText>}
      </Stack>
    </Card>
  );
}
