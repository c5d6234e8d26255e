import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Avatar, Badge, Icon, PopoverItem, RelativeTime, type IconName } from '@parley/ui-kit';
import type { NotificationType } from '../api/schema.gen';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import {
  NotificationItem_NotificationFragmentDoc,
  type NotificationItem_NotificationFragment,
} from './notification-item.gen';

interface Props {
  notification: FragmentType<NotificationItem_NotificationFragment>;
  onRead: () => void;
}

export function NotificationItem({ notification, onRead }: Props) {
  const { t } = useLingui();
  const { kind } = useViewer();
  const { data } = useSuspenseFragment({
    fragment: NotificationItem_NotificationFragmentDoc,
    from: notification,
  });
  const { report } = data;

  const actor = data.actor?.username ?? t`Someone`;
  const looks: Record<NotificationType, [IconName, string]> = {
    REPORT_NEW: ['report', t`${actor} submitted a report`],
    REPORT_COMMENTED: ['comment', t`${actor} commented`],
    REPORT_ACCEPTED: ['success', t`${actor} accepted the report`],
    REPORT_REJECTED: ['reject', t`${actor} rejected the report`],
    REPORT_REWARDED: ['money', t`${actor} paid a reward`],
  };
  const [icon, headline] = looks[data.type];

  const program = kind === 'CUSTOMER' ? report?.program : undefined;
  const href =
    report && (program ? paths.programReport(program.id, report.id) : paths.report(report.id));

  return (
    <PopoverItem
      href={href ?? undefined}
      onPress={data.read ? undefined : onRead}
      leading={
        data.actor ? (
          <Avatar name={actor} src={data.actor.avatarUrl} size="medium" />
        ) : (
          <Icon name={icon} />
        )
      }
      trailing={
        !data.read && (
          <Badge tone="accent">
            <Trans>Unread</Trans>
          </Badge>
        )
      }
      description={report?.title ?? t`A report that you can no longer see`}
      footnote={<RelativeTime value={data.publishedAt} />}
    >
      {headline}
    </PopoverItem>
  );
}
