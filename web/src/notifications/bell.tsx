import { useMutation, useQuery, useSubscription } from '@apollo/client/react';
import { plural } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { ActionList, Button, EmptyState, IconButton, Popover } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { toastFailure } from '../errors/toast-failure';
import {
  BellDocument,
  NotificationMarkAllReadDocument,
  NotificationMarkReadDocument,
  NotificationReceivedDocument,
} from './bell.gen';
import { NotificationItem } from './notification-item';

export function Bell() {
  const { t } = useLingui();
  const result = useQuery(BellDocument);
  useSubscription(NotificationReceivedDocument, {
    ignoreResults: true,
    onData: () => void result.refetch(),
  });

  const [markRead] = useMutation(NotificationMarkReadDocument, { refetchQueries: [BellDocument] });
  const [markAllRead] = useMutation(NotificationMarkAllReadDocument, {
    refetchQueries: [BellDocument],
  });

  const unread = result.data?.unread?.totalCount ?? 0;
  const label = t`${plural(unread, { 0: 'Notifications', one: 'Notifications, # unread', other: 'Notifications, # unread' })}`;

  return (
    <Popover
      trigger={<IconButton icon="bell" label={label} count={unread} />}
      title={t`Notifications`}
      action={
        unread > 0 && (
          <Button variant="quiet" onPress={() => void markAllRead().catch(toastFailure)}>
            <Trans>Mark all as read</Trans>
          </Button>
        )
      }
    >
      <Loaded result={result} value={result.data?.notifications} skeleton="lines">
        {({ nodes }) =>
          nodes.length === 0 ? (
            <EmptyState icon="bell" title={t`No notifications`}>
              <Trans>News of your reports appears here as it happens.</Trans>
            </EmptyState>
          ) : (
            <ActionList label={t`Notifications`}>
              {nodes.map((notification) => (
                <NotificationItem
                  key={notification.id}
                  notification={notification}
                  onRead={() =>
                    void markRead({ variables: { id: notification.id } }).catch(toastFailure)
                  }
                />
              ))}
            </ActionList>
          )
        }
      </Loaded>
    </Popover>
  );
}
