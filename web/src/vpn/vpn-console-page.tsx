import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Page, Section, Split } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { ConfigurationTable } from './configuration-table';
import { ServerAddressCard } from './server-address-card';
import { ServerFileCard } from './server-file-card';
import { ServerTokenCard } from './server-token-card';
import { VpnConsoleConfigurationsDocument, VpnConsoleServerDocument } from './vpn-console-page.gen';

export function VpnConsolePage() {
  const { t } = useLingui();
  const result = useQuery(VpnConsoleServerDocument);
  // After a failure too the server is null, which must not read as "none is set".
  const known = result.error ? undefined : result.data;

  return (
    <Page
      title={t`VPN`}
      summary={t`Parley issues and revokes the certificates of an OpenVPN server that you run.`}
    >
      <Loaded result={result} value={known} skeleton="cards">
        {({ vpnServer }) => (
          <Split
            aside={
              vpnServer && (
                <>
                  <ServerFileCard {...vpnServer} />
                  <ServerTokenCard hasToken={vpnServer.hasToken} />
                </>
              )
            }
          >
            <ServerAddressCard address={vpnServer} />
          </Split>
        )}
      </Loaded>
      <Certificates />
    </Page>
  );
}

function Certificates() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(VpnConsoleConfigurationsDocument, {
    variables: { search: list.search, after: list.after },
  });

  return (
    <Section title={t`Researchers’ certificates`}>
      <List
        list={list}
        searchLabel={t`Search certificates`}
        result={result}
        value={result.data?.vpnConfigurations}
        skeleton="table"
      >
        {(nodes) =>
          nodes.length > 0 ? (
            <ConfigurationTable configurations={nodes} />
          ) : (
            <Card>
              <EmptyState icon="vpn" title={t`No certificates yet`}>
                <Trans>One appears here for each configuration that a researcher makes.</Trans>
              </EmptyState>
            </Card>
          )
        }
      </List>
    </Section>
  );
}
