import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { ActionItem, ActionList, Badge, Card, Icon, Text, type IconName } from '@parley/ui-kit';
import type { ProfilePart } from '../api/schema.gen';
import { paths } from '../paths';

const parts: Record<ProfilePart, { label: MessageDescriptor; href: string; icon: IconName }> = {
  AVATAR: { label: msg`Add a picture`, href: paths.profile.personalInformation, icon: 'user' },
  BIOGRAPHY: { label: msg`Write a biography`, href: paths.profile.biography, icon: 'edit' },
  CORE_SKILL: { label: msg`Choose a core skill`, href: paths.profile.skills, icon: 'bug' },
  SOCIAL_NETWORK: {
    label: msg`Link to GitHub, LinkedIn or X`,
    href: paths.profile.social,
    icon: 'link',
  },
};

/** What a profile lacks, if anything. */
export function Completeness({ missingParts }: { missingParts: ProfilePart[] }) {
  const { t } = useLingui();
  if (missingParts.length === 0) return null;
  const total = Object.keys(parts).length;
  const done = total - missingParts.length;

  return (
    <Card title={t`Complete your profile`} action={<Badge>{t`${done} of ${total} done`}</Badge>}>
      <Text as="p" tone="neutral">
        <Trans>A request to join the Strike Force needs a complete profile.</Trans>
      </Text>
      <ActionList label={t`What is missing`}>
        {missingParts.map((part) => (
          <ActionItem
            key={part}
            href={parts[part].href}
            leading={<Icon name={parts[part].icon} />}
            trailing={<Icon name="chevronRight" />}
          >
            {t(parts[part].label)}
          </ActionItem>
        ))}
      </ActionList>
    </Card>
  );
}
