import { useLingui } from '@lingui/react/macro';
import { reportDraftRules, type ReportDraft } from '@parley/schema';
import { Button, Dialog, Inline, LiveRegion, Text } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { toastFailure } from '../errors/toast-failure';
import { changesBetween } from '../forms/changes-between';
import { LeaveGuard } from '../forms/leave-guard';
import { useAutosave } from '../forms/use-autosave';
import type { DraftForm } from './draft-form';
import type { Draft } from './use-draft';

interface Props {
  form: DraftForm;
  draft: Draft;
  isUploading: boolean;
}

/** Saves the form as it is written, and says how that goes. Only this renders again at each key. */
export function Autosave({ form, draft, isUploading }: Props) {
  const { t } = useLingui();
  useWatch({ control: form.control });
  const values = form.getValues();
  const unsaved = changesBetween(draft.saved, values);
  const hasUnsaved = Object.keys(unsaved).length > 0;

  const { hasFailed, retry } = useAutosave({
    form,
    isOn: !draft.hasConflict,
    values,
    unsaved,
    rules: reportDraftRules,
    save: draft.save,
  });

  function resolveConflict(kept: Partial<ReportDraft>) {
    if (!draft.id) return;
    draft.catchUp(draft.id).then((theirs) => {
      form.reset({ ...theirs, ...kept });
      retry();
    }, toastFailure);
  }

  function status() {
    if (hasUnsaved) return hasFailed ? t`Not saved` : t`Saving…`;
    return draft.id ? t`Draft saved` : t`Saved as you write`;
  }

  return (
    <>
      <LiveRegion role="status">
        <Text tone={hasFailed ? 'danger' : 'neutral'}>{status()}</Text>
      </LiveRegion>
      {hasFailed && <Button onPress={retry}>{t`Try again`}</Button>}
      {(hasUnsaved || isUploading) && <LeaveGuard ignoresSearch />}
      {draft.hasConflict && (
        <Dialog title={t`This draft was changed elsewhere`}>
          <Text as="p">
            {t`It has been saved from another tab or device. You can keep the fields that you have just changed here, and take the others from there.`}
          </Text>
          <Inline justify="end">
            <Button onPress={() => resolveConflict({})}>{t`Take the other version`}</Button>
            <Button
              variant="primary"
              onPress={() => resolveConflict(unsaved)}
            >{t`Keep my changes`}</Button>
          </Inline>
        </Dialog>
      )}
    </>
  );
}
