import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Banner, PlainText, Stack, Text } from '@parley/ui-kit';
import { formatMoment } from '../locales/format-day';
import type { IntakeFragment } from './intake.gen';

type Ban = NonNullable<IntakeFragment['ban']>;
type Allowance = NonNullable<IntakeFragment['allowance']>;

/** Tells a researcher, before they write, why a program won't take their report and when it will. */
export function IntakeNotice({ intake }: { intake: IntakeFragment | null }) {
  if (intake?.ban) return <BanNotice {...intake.ban} />;
  return intake?.allowance?.isUsedUp && <LimitNotice {...intake.allowance} />;
}

function BanNotice({ reason, endsAt }: Ban) {
  const { t } = useLingui();
  const end = endsAt && formatMoment(endsAt);
  return (
    <Banner tone="warning">
      <Stack gap={1}>
        <Text as="p" weight="strong">
          {end
            ? t`You are banned from this program until ${end}.`
            : t`You are banned from this program until its team lifts the ban.`}
        </Text>
        <PlainText>{t`The team’s reason: ${reason}`}</PlainText>
        <Text as="p">
          {t`You cannot submit until then. Your drafts are kept, and your earlier reports go on.`}
        </Text>
      </Stack>
    </Banner>
  );
}

function LimitNotice({ limit, used, isLowered, reviewDueAt }: Allowance) {
  const { t } = useLingui();
  const due = reviewDueAt && formatMoment(reviewDueAt);
  return (
    <Banner tone="warning">
      <Stack gap={1}>
        <Text as="p" weight="strong">
          {t`You have ${plural(used, { one: '# report', other: '# reports' })} in review here, and your limit is ${limit}.`}
        </Text>
        <Text as="p">
          {t`A report stops counting when it gets its verdict, or when you withdraw it.`}{' '}
          {due && t`The team’s target for the next verdict is ${due}.`}{' '}
          {isLowered && t`This lower limit ends when any program accepts a report of yours.`}
        </Text>
        <Text as="p">{t`You can still write: your drafts are kept until you can submit them.`}</Text>
      </Stack>
    </Banner>
  );
}
