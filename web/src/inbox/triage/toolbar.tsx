import { Plural } from '@lingui/react/macro';
import { Badge, HiddenOnPhone, Inline, LiveRegion } from '@parley/ui-kit';
import type { ReportAction } from '../../api/schema.gen';
import { useViewer } from '../../session/viewer';
import { KeyButton } from '../keys/key-button';
import type { KeyName } from '../keys/keys';
import type { Triage } from './use-triage';

interface Props {
  triage: Triage;
  /** Takes the user to the open report's comment form, once that has loaded. */
  onWrite?: (kind: 'comment' | 'note') => void;
}

export function Toolbar({ triage: { selectedCount, can, ask, run }, onWrite }: Props) {
  const viewer = useViewer();
  const isBulk = selectedCount > 0;
  const write = (kind: 'comment' | 'note') => onWrite && (() => onWrite(kind));
  const button = (name: KeyName, action: ReportAction, onPress: (() => void) | undefined) => (
    <KeyButton name={name} isDisabled={!onPress || !can(action)} onPress={() => onPress?.()} />
  );

  return (
    <HiddenOnPhone>
      <Inline gap={3}>
        <Inline gap={1}>
          {button('accept', 'ACCEPT', () => ask('accept'))}
          {button('reject', 'REJECT', () => ask('reject'))}
          {button('duplicate', 'REJECT', () => ask('duplicate'))}
          {button('ask', 'REQUEST_INFORMATION', () => ask('information'))}
        </Inline>
        <Inline gap={1}>
          {button('reply', 'COMMENT', isBulk ? () => ask('reply') : write('comment'))}
          {!isBulk && button('note', 'NOTE', write('note'))}
        </Inline>
        <Inline gap={1}>
          {button('assign', 'ASSIGN', () => ask('assign'))}
          {button('take', 'ASSIGN', () => run({ action: 'ASSIGN', assigneeId: viewer.id }))}
          {button('label', 'LABEL', () => ask('label'))}
        </Inline>
        <LiveRegion role="status">
          {isBulk && (
            <Badge tone="accent">
              <Plural value={selectedCount} one="# selected" other="# selected" />
            </Badge>
          )}
        </LiveRegion>
      </Inline>
    </HiddenOnPhone>
  );
}
