import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Banner, Button, Card, EmptyState, Page, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { describeCode } from '../errors/describe-failure';
import { ListPager } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import { ConfigurationTable } from './configuration-table';
import { VpnConfigurationsPageDocument } from './configurations-page.gen';
import { CreateConfigurationDialog } from './create-configuration-dialog';
import { DownloadDialog, type VpnFile } from './download-dialog';

export function ConfigurationsPage() {
  const { t } = useLingui();
  const [isCreating, setIsCreating] = useState(false);
  const [file, setFile] = useState<VpnFile>();
  const list = useList();
  const result = useQuery(VpnConfigurationsPageDocument, { variables: { after: list.after } });
  const allowance = result.data?.vpnAllowance;

  return (
    <Page
      title={t`VPN configurations`}
      summary={t`Test through the platform’s VPN, so that programs recognise your traffic.`}
      action={
        <Button
          variant="primary"
          icon="add"
          isDisabled={allowance?.obstacle !== null}
          onPress={() => setIsCreating(true)}
        >
          <Trans>New configuration</Trans>
        </Button>
      }
    >
      {allowance?.obstacle && (
        <Banner tone="info">
          {allowance.obstacle === 'VPN_NOT_CONFIGURED'
            ? t`You cannot make a configuration, because the platform’s admins have not set up a VPN server.`
            : describeCode(allowance.obstacle)}
        </Banner>
      )}
      <Loaded result={result} value={result.data?.vpnConfigurations} skeleton="table">
        {(page) =>
          page.totalCount === 0 ? (
            <NoConfigurations />
          ) : (
            <Stack gap={3}>
              {allowance && <Usage {...allowance} />}
              <ConfigurationTable configurations={page.nodes} onRevoked={result.refetch} />
              <ListPager list={list} page={page} />
            </Stack>
          )
        }
      </Loaded>

      {isCreating && (
        <CreateConfigurationDialog onCreated={setFile} onClose={() => setIsCreating(false)} />
      )}
      {file && (
        <DownloadDialog
          title={t`Download your configuration`}
          file={file}
          onDone={() => setFile(undefined)}
        >
          <Trans>Import it into OpenVPN 2.4 or later, and keep it to yourself.</Trans>
        </DownloadDialog>
      )}
    </Page>
  );
}

function Usage({ used, maximum }: { used: number; maximum: number }) {
  return (
    <Text as="p" size="sm" tone="neutral">
      <Trans>
        In use: {used} of {maximum}
      </Trans>
    </Text>
  );
}

function NoConfigurations() {
  const { t } = useLingui();
  return (
    <Card>
      <EmptyState icon="vpn" title={t`No VPN configurations yet`}>
        <Trans>Each of your devices gets its own, which works with OpenVPN 2.4 or later.</Trans>
      </EmptyState>
    </Card>
  );
}
