import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { Card, CopyField, EmptyState, Page, Section, Split } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { useList } from '../lists/use-list';
import { DisclosureList } from './disclosure-list';
import { ProgramDisclosuresPageDocument } from './program-disclosures-page.gen';

export function ProgramDisclosuresPage({ programId }: { programId: string }) {
  const { t } = useLingui();
  const { after } = useList();
  const result = useQuery(ProgramDisclosuresPageDocument, { variables: { programId, after } });
  const feed = (
    <Card title={t`Follow in a feed reader`}>
      <CopyField label={t`Atom feed`} value={location.origin + disclosurePaths.feed(programId)} />
    </Card>
  );

  return (
    <Loaded result={result} value={result.data?.disclosingProgram} skeleton="cards">
      {({ name, organizationName, disclosures }) => (
        <Page
          title={name}
          summary={t`The reports that ${organizationName} and its researchers have agreed to make public.`}
        >
          <Split details={feed}>
            <Section title={t`Disclosures`}>
              {disclosures.nodes.length > 0 ? (
                <DisclosureList page={disclosures} names="researchers" />
              ) : (
                <Card>
                  <EmptyState icon="globe" title={t`Nothing is disclosed yet`}>
                    {t`A closed report appears here once both sides agree on its text.`}
                  </EmptyState>
                </Card>
              )}
            </Section>
          </Split>
        </Page>
      )}
    </Loaded>
  );
}
