import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, Link, Stack, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { useVocabulary } from '../researchers/use-vocabulary';
import type { Content } from './content';
import { fieldNames } from './field-names';
import { monitoringNames, targetTypeNames } from './program-names';

type Facts = Pick<Content, 'languages'> & Partial<Content>;

export function ProgramFacts({ content, offersVpn }: { content: Facts; offersVpn: boolean }) {
  const { t } = useLingui();
  const { languages: vocabulary } = useVocabulary();
  const { languages, targetTypes = [], allowsCollaboration, monitoring = 'NONE' } = content;

  const facts = [
    ['targetTypes', targetTypes.map((type) => t(targetTypeNames[type])).join(', ')],
    ['languages', languages.map(vocabulary.name).join(', ')],
    ['allowsCollaboration', allowsCollaboration && t`Researchers may share a report`],
    ['monitoring', monitoring !== 'NONE' && t(monitoringNames[monitoring])],
  ] as const;
  const stated = facts.filter(([, value]) => value);
  if (stated.length === 0) return null;

  return (
    <Card title={t`At a glance`}>
      <Stack gap={3}>
        <DescriptionList>
          {stated.map(([field, value]) => (
            <Description key={field} term={t(fieldNames[field])} variant="stacked">
              {value}
            </Description>
          ))}
        </DescriptionList>
        {monitoring !== 'NONE' && (
          <Text as="p" size="sm" tone="neutral">
            <Trans>Test only through the VPN.</Trans>{' '}
            {monitoring === 'HYPERION' && (
              <Trans>The team sees which of its hosts you connect to, and when.</Trans>
            )}{' '}
            {offersVpn && <Link href={paths.settings.vpn}>{t`Get a VPN configuration`}</Link>}
          </Text>
        )}
      </Stack>
    </Card>
  );
}
