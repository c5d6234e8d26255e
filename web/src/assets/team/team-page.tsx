import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Button,
  Card,
  EmptyState,
  IconButton,
  Menu,
  MenuItem,
  Section,
  Stack,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { List } from '../../lists/list';
import { useList } from '../../lists/use-list';
import { AddMemberDialog } from './add-member-dialog';
import type { Member } from './member';
import { ChangeOwnerDialog, RemoveMemberDialog } from './member-dialogs';
import { MemberTable } from './member-table';
import { AssetTeamPageDocument } from './team-page.gen';

type Open = { dialog: 'add' } | { dialog: 'remove' | 'owner'; member: Member };

export function AssetTeamPage({ id }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const result = useQuery(AssetTeamPageDocument, {
    variables: { id, search: list.search, after: list.after },
  });

  // A search asks for it all again, and the rest of the page stays meanwhile.
  const data = result.data ?? result.previousData;
  const asset = data?.asset;
  const overseers = data?.assetOverseers?.nodes ?? [];
  const mayManage = asset?.viewerActions.includes('MANAGE_TEAM');
  const mayChangeOwner = asset?.viewerActions.includes('CHANGE_OWNER');

  function menuOf(member: Member, { mayRemove }: { mayRemove: boolean }) {
    const { name, isOwner } = member;
    if (isOwner) return null;
    return (
      <Menu trigger={<IconButton icon="more" label={t`Actions for ${name}`} />}>
        {mayChangeOwner && (
          <MenuItem icon="owner" onAction={() => setOpen({ dialog: 'owner', member })}>
            {t`Make owner of the asset`}
          </MenuItem>
        )}
        {mayRemove && (
          <MenuItem icon="trash" onAction={() => setOpen({ dialog: 'remove', member })}>
            {t`Remove from the team`}
          </MenuItem>
        )}
      </Menu>
    );
  }

  const add = mayManage && (
    <Button variant="primary" icon="add" onPress={() => setOpen({ dialog: 'add' })}>
      <Trans>Add a member</Trans>
    </Button>
  );
  return (
    <Stack gap={8}>
      <Section title={t`Members`} action={add}>
        <Text as="p" tone="neutral">
          <Trans>
            They reach this asset, its programs and their reports with the role that they have in
            the organization. Its owner is at least its asset manager.
          </Trans>
        </Text>
        <List
          list={list}
          searchLabel={t`Search members`}
          result={result}
          value={result.data?.assetMembers}
          skeleton="table"
        >
          {(members) =>
            members.length > 0 ? (
              <MemberTable
                label={t`Members`}
                members={members}
                actionsFor={mayManage ? (each) => menuOf(each, { mayRemove: true }) : undefined}
              />
            ) : (
              <Card>
                <EmptyState icon="users" title={t`No member yet`}>
                  <Trans>Only the organization’s managers reach this asset.</Trans>
                </EmptyState>
              </Card>
            )
          }
        </List>
      </Section>
      {overseers.length > 0 && (
        <Section title={t`Others with access`}>
          <Text as="p" tone="neutral">
            <Trans>The organization’s owner and managers reach every asset.</Trans>
          </Text>
          <MemberTable
            label={t`Others with access`}
            members={overseers}
            actionsFor={mayChangeOwner ? (each) => menuOf(each, { mayRemove: false }) : undefined}
          />
        </Section>
      )}

      {asset && open?.dialog === 'add' && <AddMemberDialog asset={asset} onClose={close} />}
      {asset && open?.dialog === 'remove' && (
        <RemoveMemberDialog asset={asset} member={open.member} onClose={close} />
      )}
      {asset && open?.dialog === 'owner' && (
        <ChangeOwnerDialog asset={asset} member={open.member} onClose={close} />
      )}
    </Stack>
  );
}
