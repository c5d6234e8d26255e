import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { ActionItem, ActionList, Button, Dialog, Icon, Inline, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

const steps = [
  {
    icon: 'user',
    href: paths.profile.personalInformation,
    title: msg`Complete your profile`,
    reason: msg`Organizations choose whom to invite by their skills and languages.`,
  },
  {
    icon: 'shield',
    href: paths.settings.twoFactor,
    title: msg`Protect your account`,
    reason: msg`It will hold unfixed vulnerabilities and rewards: add a second factor.`,
  },
  {
    icon: 'program',
    href: paths.programs,
    title: msg`Find a program`,
    reason: msg`Read its scope and rules, then send your first report.`,
  },
  {
    icon: 'award',
    href: paths.settings.community,
    title: msg`Apply to the Strike Force`,
    reason: msg`Its members can take part in private bug bounties and pentests.`,
  },
] as const;

export default function WelcomeDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const { username, identityProvider } = useViewer();
  // An identity provider answers for the second factor of its own users.
  const offered = steps.filter(
    ({ href }) => !identityProvider || href !== paths.settings.twoFactor,
  );

  return (
    <Dialog title={t`Welcome to Parley, ${username}`} onClose={onClose}>
      <Text as="p" tone="neutral">
        <Trans>Your account is ready. Here is where to start.</Trans>
      </Text>
      <ActionList label={t`First steps`}>
        {offered.map(({ icon, href, title, reason }) => (
          <ActionItem
            key={href}
            href={href}
            onPress={onClose}
            leading={<Icon name={icon} size={20} />}
            trailing={<Icon name="chevronRight" />}
            description={t(reason)}
          >
            {t(title)}
          </ActionItem>
        ))}
      </ActionList>
      <Inline justify="end">
        <Button variant="primary" onPress={onClose}>
          <Trans>Get started</Trans>
        </Button>
      </Inline>
    </Dialog>
  );
}
