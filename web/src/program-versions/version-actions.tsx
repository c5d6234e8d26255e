import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, ButtonLink, Inline, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { ReasonDialog } from '../researchers/reason-dialog';
import {
  ProgramVersionAbandonDocument,
  ProgramVersionApproveDocument,
  ProgramVersionPublishDocument,
  ProgramVersionRefuseDocument,
  type VersionPageQuery,
} from './version-page.gen';

export type Version = NonNullable<VersionPageQuery['programVersion']>;
type Action = Version['viewerActions'][number];

export function VersionActions({ version }: { version: Version }) {
  const { t } = useLingui();
  const [open, setOpen] = useState<Action>();
  const may = (action: Action) => version.viewerActions.includes(action);
  const editor = paths.programPage(version.program.id, 'edit-bb-version');

  return (
    <Inline>
      {may('ABANDON') && <Button onPress={() => setOpen('ABANDON')}>{t`Abandon`}</Button>}
      {may('EDIT') && <ButtonLink icon="edit" href={editor}>{t`Edit`}</ButtonLink>}
      {may('SUBMIT') && (
        <ButtonLink
          variant="primary"
          href={`${editor}?step=preview`}
        >{t`Finish and submit`}</ButtonLink>
      )}
      {may('REFUSE') && <Button onPress={() => setOpen('REFUSE')}>{t`Refuse`}</Button>}
      {may('APPROVE') && (
        <Button variant="primary" onPress={() => setOpen('APPROVE')}>{t`Approve`}</Button>
      )}
      {may('PUBLISH') && (
        <Button variant="primary" onPress={() => setOpen('PUBLISH')}>{t`Publish`}</Button>
      )}
      {open && <Confirmation version={version} action={open} onClose={() => setOpen(undefined)} />}
    </Inline>
  );
}

function Confirmation({
  version,
  action,
  onClose,
}: {
  version: Version;
  action: Action;
  onClose: () => void;
}) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { id, revision, program } = version;
  const { name } = program;
  const [approve] = useMutation(ProgramVersionApproveDocument, { variables: { id, revision } });
  const [refuse] = useMutation(ProgramVersionRefuseDocument);
  const [publish] = useMutation(ProgramVersionPublishDocument, { variables: { id } });
  const [abandon] = useMutation(ProgramVersionAbandonDocument, { variables: { id } });

  const finish = (done: string, href: string) => () => {
    toast('success', done);
    return navigate({ href });
  };

  switch (action) {
    case 'APPROVE':
      return (
        <ActionDialog
          title={t`Approve ${name}?`}
          confirmLabel={t`Approve`}
          onConfirm={() => approve().then(finish(t`It is approved.`, paths.admin.programs))}
          onClose={onClose}
        >
          <Text as="p">{t`Its team is told by e-mail, and chooses when researchers see it.`}</Text>
        </ActionDialog>
      );
    case 'REFUSE':
      return (
        <ReasonDialog
          title={t`Refuse ${name}?`}
          consequence={t`It becomes a draft again. Its team reads your reason, and can submit it again.`}
          confirmation={{ label: t`Refuse`, variant: 'danger', done: t`It is refused.` }}
          onConfirm={(reason) =>
            refuse({ variables: { id, reason } }).then(() =>
              navigate({ href: paths.admin.programs }),
            )
          }
          onClose={onClose}
        />
      );
    case 'PUBLISH':
      return (
        <ActionDialog
          title={t`Publish this update?`}
          confirmLabel={t`Publish`}
          onConfirm={() =>
            publish().then(finish(t`The update is published.`, paths.program(program.id)))
          }
          onClose={onClose}
        >
          <Text as="p">{t`It replaces the current version at once. Reports that are already submitted keep the version that they were written for.`}</Text>
        </ActionDialog>
      );
    default:
      return (
        <ActionDialog
          title={t`Abandon this update?`}
          confirmLabel={t`Abandon`}
          tone="danger"
          onConfirm={() =>
            abandon().then(finish(t`The update is abandoned.`, paths.program(program.id)))
          }
          onClose={onClose}
        >
          <Text as="p">{t`Its changes are deleted for good. The program stays as it is.`}</Text>
        </ActionDialog>
      );
  }
}
