import { useLingui } from '@lingui/react/macro';
import { Button } from '@parley/ui-kit';
import { actionNames, type PageAction } from './action-names';
import type { ReportActions } from './use-report-actions';

interface Props {
  action: PageAction;
  actions: ReportActions;
  variant?: 'primary' | 'secondary' | 'quiet';
}

/** Shows only if the server lets the viewer take the action now. */
export function ActionButton({ action, actions, variant }: Props) {
  const { t } = useLingui();
  const [label, icon] = actionNames[action];
  return (
    actions.can(action) && (
      <Button
        variant={variant}
        icon={icon}
        isPending={actions.running === action}
        onPress={() => actions.start(action)}
      >
        {t(label)}
      </Button>
    )
  );
}
