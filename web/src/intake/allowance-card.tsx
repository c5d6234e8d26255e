import { useLingui } from '@lingui/react/macro';
import { Card, Stack, Text } from '@parley/ui-kit';
import type { IntakeFragment } from './intake.gen';

/** A limit that the researcher has yet to reach. From then on, `IntakeNotice` speaks for it. */
export function AllowanceCard({ intake }: { intake: IntakeFragment | null }) {
  const { t } = useLingui();
  if (!intake?.allowance || intake.allowance.isUsedUp || intake.ban) return null;

  const { used, limit, isLowered } = intake.allowance;
  return (
    <Card title={t`Your reports in review`}>
      <Stack gap={1}>
        <Text weight="strong">{t`${used} of ${limit} allowed`}</Text>
        <Text as="p" size="sm" tone="neutral">
          {t`A report stops counting when it gets its verdict, or when you withdraw it.`}{' '}
          {isLowered && t`This lower limit ends when any program accepts a report of yours.`}
        </Text>
      </Stack>
    </Card>
  );
}
