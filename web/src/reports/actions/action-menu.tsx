import { useLingui } from '@lingui/react/macro';
import { Button, HiddenOnPhone, Inline, Menu, MenuItem } from '@parley/ui-kit';
import { DownloadButton } from '../../api/download-button';
import { actionNames, type PageAction } from './action-names';
import type { ReportActions } from './use-report-actions';

const occasional: PageAction[] = [
  'REVIEW_CVSS',
  'RENAME',
  'ANNOUNCE_FIX',
  'BLOCK',
  'RESET',
  'REOPEN',
  'CANCEL_DEFERRED_REWARD',
  'REQUEST_MEDIATION',
  'WITHDRAW',
  'BAN',
  'DELETE',
];

/** What can be done to a report besides its next step. */
export function ActionMenu({ id, actions }: { id: string; actions: ReportActions }) {
  const { t, i18n } = useLingui();
  const offered = occasional.filter(actions.can);

  return (
    <HiddenOnPhone>
      <Inline>
        {actions.can('EXPORT') && (
          <DownloadButton
            path={`/files/reports/${id}/pdf?locale=${i18n.locale}`}
          >{t`Download as PDF`}</DownloadButton>
        )}
        {offered.length > 0 && (
          <Menu trigger={<Button icon="more">{t`More actions`}</Button>}>
            {offered.map((action) => (
              <MenuItem
                key={action}
                icon={actionNames[action][1]}
                onAction={() => actions.start(action)}
              >
                {t(actionNames[action][0])}
              </MenuItem>
            ))}
          </Menu>
        )}
      </Inline>
    </HiddenOnPhone>
  );
}
