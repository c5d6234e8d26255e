import { useLingui } from '@lingui/react/macro';
import { Banner, PlainText, Text } from '@parley/ui-kit';

export function RefusalBanner({ reason }: { reason: string | null | undefined }) {
  const { t } = useLingui();
  if (!reason) return null;
  return (
    <Banner tone="warning">
      <Text as="p" weight="strong">{t`An admin has refused it, for this reason:`}</Text>
      <PlainText>{reason}</PlainText>
    </Banner>
  );
}
