import { Plural, useLingui } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { Card, Link, Text } from '@parley/ui-kit';

/** Leads from a program's page to its public list, if there is anything in it. */
export function DisclosuresLink({
  programId,
  count,
}: {
  programId: string;
  count?: number | null;
}) {
  const { t } = useLingui();
  if (!count) return null;
  return (
    <Card title={t`Disclosures`}>
      <Text as="p">
        <Link href={disclosurePaths.list(programId)}>
          <Plural value={count} one="Read # public report" other="Read # public reports" />
        </Link>
      </Text>
    </Card>
  );
}
