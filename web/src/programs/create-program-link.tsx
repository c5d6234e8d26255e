import { Trans } from '@lingui/react/macro';
import { ButtonLink } from '@parley/ui-kit';
import { stringifySearch } from '../lists/stringify-search';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

export function CreateProgramLink({ assetId }: { assetId?: string }) {
  const { organization } = useViewer();
  if (!organization?.viewerActions.includes('CREATE_PROGRAM')) return null;
  return (
    <ButtonLink
      variant="primary"
      icon="add"
      href={paths.createProgram + stringifySearch({ assetId })}
    >
      <Trans>Create a program</Trans>
    </ButtonLink>
  );
}
