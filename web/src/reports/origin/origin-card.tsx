import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, PlainText, Text } from '@parley/ui-kit';
import { OriginCard_ReportFragmentDoc, type OriginCard_ReportFragment } from './origin-card.gen';

/** What the file said of an imported report, besides its fields. */
export function OriginCard({ report }: { report: FragmentType<OriginCard_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: OriginCard_ReportFragmentDoc, from: report });
  if (!data.origin) return null;

  const { reference, sourceId, duplicateOf, otherValues } = data.origin;
  const values = [
    ...(reference ? [{ name: t`Former reference`, value: reference }] : []),
    ...(sourceId && sourceId !== reference
      ? [{ name: t`Former identifier`, value: sourceId }]
      : []),
    ...(duplicateOf ? [{ name: t`Duplicate of`, value: duplicateOf }] : []),
    ...otherValues,
  ];
  return (
    <Card title={t`Imported report`}>
      <Text as="p" size="sm" tone="neutral">
        {t`It came from a file, without its comments or attachments. Its author has no link to any account here.`}
      </Text>
      {values.length > 0 && (
        <DescriptionList>
          {values.map(({ name, value }, index) => (
            <Description key={index} term={name} variant="stacked">
              <PlainText>{value}</PlainText>
            </Description>
          ))}
        </DescriptionList>
      )}
    </Card>
  );
}
