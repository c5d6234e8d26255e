import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, FileItem, FileList, Markdown, Section, Stack, Text } from '@parley/ui-kit';
import { ReportText_ReportFragmentDoc, type ReportText_ReportFragment } from './report-text.gen';

export function ReportText({ report }: { report: FragmentType<ReportText_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ReportText_ReportFragmentDoc, from: report });
  const images = data.attachments.map(({ url }) => url);

  return (
    <Card padding="roomy">
      <Stack gap={6}>
        <Part title={t`Description`} text={data.abstract} images={images} />
        <Part title={t`Proof of concept`} text={data.poc} images={images} />
        {data.remediation.trim() && (
          <Part title={t`Remediation`} text={data.remediation} images={images} />
        )}
        {data.attachments.length > 0 && (
          <Section title={t`Attachments`}>
            <FileList label={t`Attachments`}>
              {data.attachments.map(({ id, name, size, url }) => (
                <FileItem key={id} name={name} bytes={size} href={url} />
              ))}
            </FileList>
          </Section>
        )}
      </Stack>
    </Card>
  );
}

function Part({ title, text, images }: { title: string; text: string; images: string[] }) {
  return (
    <Section title={title}>
      {text.trim() ? (
        <Markdown images={images}>{text}</Markdown>
      ) : (
        <Text tone="neutral">
          <Trans>Not written yet.</Trans>
        </Text>
      )}
    </Section>
  );
}
