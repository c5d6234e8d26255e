import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Badge, Button, Card, EmptyState, Page, Section, Stack, Table, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { formatDay } from '../locales/format-day';
import { Loaded } from '../api/loaded';
import {
  LegalDocumentsPageDocument,
  type LegalDocumentsPageQuery,
} from './legal-documents-page.gen';
import { TermsDialog } from './terms-dialog';
import { useWording } from './use-wording';

type Version = NonNullable<LegalDocumentsPageQuery['viewerTerms']>[number];

export function LegalDocumentsPage() {
  const { t } = useLingui();
  const result = useQuery(LegalDocumentsPageDocument);
  const [open, setOpen] = useState<Version>();

  return (
    <Page
      title={t`Legal documents`}
      summary={t`The terms that apply to you, and the earlier versions that you accepted.`}
    >
      <Loaded result={result} value={result.data?.viewerTerms} skeleton="table">
        {(versions) => (
          <>
            {versions.length === 0 && <NoDocuments />}
            <Versions
              title={t`In force`}
              versions={versions.filter(({ isCurrent }) => isCurrent)}
              onOpen={setOpen}
            />
            <Versions
              title={t`Earlier versions`}
              versions={versions.filter(({ isCurrent }) => !isCurrent)}
              onOpen={setOpen}
            />
          </>
        )}
      </Loaded>
      {open && <TermsDialog version={open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}

interface VersionsProps {
  title: string;
  versions: Version[];
  onOpen: (version: Version) => void;
}

function Versions({ title, versions, onOpen }: VersionsProps) {
  const { t } = useLingui();
  const { nameOf } = useWording();
  if (versions.length === 0) return null;

  return (
    <Section title={title}>
      <Table
        label={title}
        rows={versions}
        columns={[
          {
            header: t`Document`,
            cell: ({ document, reference }) => (
              <Stack gap={0}>
                <Text weight="medium">{nameOf(document)}</Text>
                <Text size="sm" tone="neutral">
                  <Trans>Version {reference}</Trans>
                </Text>
              </Stack>
            ),
          },
          {
            header: t`Accepted on`,
            isLabelledOnPhone: true,
            cell: ({ acceptedAt }) =>
              acceptedAt ? (
                formatDay(acceptedAt)
              ) : (
                <Badge tone="caution">
                  <Trans>Not yet accepted</Trans>
                </Badge>
              ),
          },
          {
            header: t`Actions`,
            align: 'end',
            cell: (version) => (
              <Button onPress={() => onOpen(version)}>
                <Trans context="open a text">Read</Trans>
              </Button>
            ),
          },
        ]}
      />
    </Section>
  );
}

function NoDocuments() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="document" title={t`No legal documents`}>
        <Trans>Terms that apply to you will appear here once they are published.</Trans>
      </EmptyState>
    </Card>
  );
}
