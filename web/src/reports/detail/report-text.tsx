import type { FragmentType } from '@apollo/client';
import { useApolloClient, useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Markdown, Section, Stack, Text } from '@parley/ui-kit';
import { LeaveGuard } from '../../forms/leave-guard';
import { Files } from '../../report-files/files';
import { videoLimit } from '../../report-files/upload-limits';
import { useUploads } from '../../report-files/use-uploads';
import { Videos } from '../../report-files/videos';
import { refreshReport } from './refresh-report';
import { ReportText_ReportFragmentDoc, type ReportText_ReportFragment } from './report-text.gen';

export function ReportText({ report }: { report: FragmentType<ReportText_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ReportText_ReportFragmentDoc,
    fragmentName: 'ReportText_report',
    from: report,
  });
  const part = {
    images: data.attachments.map(({ url }) => url),
    ifEmpty: data.origin ? t`The imported file had none.` : t`Not written yet.`,
  };
  const client = useApolloClient();
  const videoUploads = useUploads({
    limit: videoLimit,
    path: () => Promise.resolve(`/files/reports/${data.id}/videos`),
    onStored: () => client.refetchQueries({ include: refreshReport.refetchQueries }),
  });
  const takesVideos = data.viewerActions.includes('ADD_VIDEO');

  return (
    <Card padding="roomy">
      <Stack gap={6}>
        <Part title={t`Description`} text={data.abstract} {...part} />
        {(!data.origin || data.poc.trim()) && (
          <Part title={t`Proof of concept`} text={data.poc} {...part} />
        )}
        {data.remediation.trim() && (
          <Part title={t`Remediation`} text={data.remediation} {...part} />
        )}
        {data.attachments.length > 0 && (
          <Section title={t`Attachments`}>
            <Files label={t`Attachments`} stored={data.attachments} />
          </Section>
        )}
        {(data.videos.length > 0 || takesVideos) && (
          <Section title={t`Videos`}>
            <Videos videos={data.videos} uploads={takesVideos ? videoUploads : undefined} />
            {videoUploads.pending.length > 0 && <LeaveGuard />}
          </Section>
        )}
      </Stack>
    </Card>
  );
}

interface PartProps {
  title: string;
  text: string;
  images: string[];
  ifEmpty: string;
}

function Part({ title, text, images, ifEmpty }: PartProps) {
  return (
    <Section title={title}>
      {text.trim() ? (
        <Markdown images={images}>{text}</Markdown>
      ) : (
        <Text tone="neutral">{ifEmpty}</Text>
      )}
    </Section>
  );
}
